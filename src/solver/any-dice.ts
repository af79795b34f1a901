// Proofs that hold whatever the dice do. Without the count of numbers drawn, a quest has finitely many positions.

import { monsterTraits } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { type Monster, type State, withChanges } from '../engine/state.ts';
import type { Budget } from './budget.ts';
import { CellMap } from './cell-map.ts';
import { isPlainlyLost } from './dead-end.ts';
import { mayJamTeleporter } from './reach.ts';
import { type Found, rootOf, Search, type SearchNode } from './search.ts';
import { SearchSpace } from './search-space.ts';
import { canUse } from './shortcuts.ts';
import { hasTeleporter } from './teleporters.ts';

/**
 * The same positions without the monsters that can only ever harm the hero: all but the followers and those that
 * could stand in a follower's way. Null if that takes nobody out, or if they might fill every landing of a teleporter.
 */
function withoutRandomMonsters(space: SearchSpace, nodes: readonly SearchNode[]): SearchNode[] | null {
  if (!canUse('dropRandomMonsters', space.quest)) return null;
  const { map, start } = space;
  const hunted = new Set(start.monsters.filter(({ kind }) => monsterTraits(kind).followsHero).map(({ area }) => area));
  const stays = ({ area }: Monster): boolean => hunted.has(area);
  if (start.monsters.every(stays) || mayJamTeleporter(map, start)) return null;
  return nodes.map((node) => ({
    ...node,
    state: withChanges(node.state, { monsters: node.state.monsters.filter(stays) }),
  }));
}

/** Whether any picks at all lead from one of these positions to a win. Null if the budget runs out. */
export function anyPicksWin(space: SearchSpace, nodes: readonly SearchNode[], budget: Budget): boolean | null {
  const run = (roots: readonly SearchNode[], share: Budget): Found => {
    share.spend(roots.length / 2);
    return new Search(space, { style: 'any-dice' }, roots).run(share);
  };
  const fewer = withoutRandomMonsters(space, nodes);
  if (fewer && run(fewer, budget.part(budget.limit / 2)) === 'none') return false;
  const found = run(nodes, budget);
  return found === 'paused' ? null : found !== 'none';
}

/** Whether any dice at all can win from one of these states, which differ only in their omens. Null if unknown. */
export function anyDiceWin(quest: Quest, states: readonly State[], budget: Budget): boolean | null {
  if (isPlainlyLost(quest, states[0] as State)) return false;
  const space = new SearchSpace(quest, states[0] as State, budget);
  const roots = states.map((state) => rootOf(space, state, 0));
  for (;;) {
    const wins = anyPicksWin(space, roots, budget);
    if (wins !== false || !space.trackMoreBushes()) return wins;
  }
}

/** The state without its monsters, if what is hopeless there is sure to be hopeless with them. Otherwise null. */
export function easierWithoutMonsters(quest: Quest, state: State): State | null {
  if (state.monsters.length === 0) return state;
  if (!canUse('monstersOnlyHinder', quest)) return null;
  return hasTeleporter(state) && mayJamTeleporter(new CellMap(quest, state), state)
    ? null
    : withChanges(state, { monsters: [] });
}
