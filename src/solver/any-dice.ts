// Proofs that hold whatever the dice do. Without the dice's position, a quest has only so many states.
import type { Quest } from '../engine/quest.ts';
import { type Monster, type State, withChanges } from '../engine/state.ts';
import { Tile } from './board.ts';
import type { Work } from './budget.ts';
import { canFizzle } from './reach.ts';
import { type Found, type Node, rootOf, Search } from './search.ts';
import { Space } from './state-keys.ts';

/**
 * The same positions without the monsters that can only ever harm the hero: all but the wargs and those that could
 * stand in a warg's way. Null if that takes nobody out, or if a teleporter might need the crowd to fizzle.
 */
function wargsOnly({ board, start }: Space, nodes: readonly Node[]): Node[] | null {
  const hunted = new Set(start.monsters.filter(({ kind }) => kind === 'warg').map(({ area }) => area));
  const stays = ({ area }: Monster): boolean => hunted.has(area);
  if (start.monsters.every(stays) || board.all(Tile.teleporter).some((cell) => canFizzle(board, cell, start)))
    return null;
  return nodes.map((node) => ({
    ...node,
    state: withChanges(node.state, { monsters: node.state.monsters.filter(stays) }),
  }));
}

/** Whether any picks at all lead from one of these positions to a win. Null if the work runs out. */
export function anyPicksWin(space: Space, nodes: readonly Node[], work: Work): boolean | null {
  const run = (roots: readonly Node[], share: Work): Found => {
    share.spend(roots.length / 2);
    return new Search(space, { style: 'any-dice' }, roots).run(share);
  };
  const fewer = wargsOnly(space, nodes);
  if (fewer && run(fewer, work.part(work.budget / 2)) === 'none') return false;
  const found = run(nodes, work);
  return found === 'paused' ? null : found !== 'none';
}

/** Whether any dice at all can win from one of these states, which differ only in their omens. Null if unknown. */
export function anyDiceWin(quest: Quest, states: readonly State[], work: Work): boolean | null {
  const space = new Space(quest, states[0] as State, work);
  const roots = states.map((state) => rootOf(space, state, 0));
  for (;;) {
    const wins = anyPicksWin(space, roots, work);
    if (wins !== false || !space.watchMore()) return wins;
  }
}
