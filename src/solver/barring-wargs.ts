// What a simpler quest shows. Monsters that roll dice make a quest too large to search, but its wargs alone are often
// enough to bar every win, and that is quick to prove.
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import { type Monster, NOWHERE, type State, withChanges } from '../engine/state.ts';
import { anyDiceWin } from './any-dice.ts';
import type { Budget } from './budget.ts';
import { CellMap } from './cell-map.ts';
import { mayJamTeleporter } from './reach.ts';
import { canUse } from './shortcuts.ts';

/** Wargs that leave no win, under any dice, once every other monster is taken away. So a real win needs another's help. */
export interface BarringWargs {
  readonly wargs: readonly Place[];
  /** Whether that help can only be to stand in a warg's way, and not to hold a plate, say. */
  readonly onlyByBlocking: boolean;
}

/** Enough for nearly every quest that has such wargs. */
export const SIMPLER_QUESTS_BUDGET = 200_000;
/** The part of the budget for one group, so that a hard group leaves something for the others. */
const GROUP_SHARE = 0.4;

/** The smallest first, since fewer wargs say more: each alone, each pair, and all. */
function* groupsOf(wargs: readonly Monster[]): Generator<readonly Monster[]> {
  for (const warg of wargs) yield [warg];
  for (const [index, warg] of wargs.entries()) for (const other of wargs.slice(index + 1)) yield [warg, other];
  if (wargs.length > 2) yield wargs;
}

/** Null if no such wargs were found, or if the quest has no win with no monsters at all. */
export function barringWargs(quest: Quest, state: State, budget: Budget): BarringWargs | null {
  const wargs = state.monsters.filter(({ kind, area }) => kind === 'warg' && area !== NOWHERE);
  if (wargs.length === 0 || state.monsters.length === 1) return null;
  const winsAgainst = (monsters: readonly Monster[]): boolean | null =>
    anyDiceWin(quest, [withChanges(state, { monsters })], budget.part(budget.limit * GROUP_SHARE));
  if (!winsAgainst([])) return null;
  for (const group of groupsOf(wargs)) {
    if (budget.isSpent || group.length === state.monsters.length) break;
    if (winsAgainst(group) !== false) continue;
    const onlyByBlocking = canUse('monstersOnlyBlock', quest) && !mayJamTeleporter(new CellMap(quest, state), state);
    return { wargs: group.map(({ area, row, col }) => ({ area, row, col })), onlyByBlocking };
  }
  return null;
}
