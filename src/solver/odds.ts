import { Dice, firstChoice } from '../engine/dice.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { Budget, type JobOptions } from './budget.ts';
import { enumerateOdds } from './enumerate-odds.ts';
import { oddsTable } from './odds-table.ts';
import { canUse } from './shortcuts.ts';
import { findWin, SOLVE_BUDGET } from './solve.ts';
import { withTeleportersWalledUp } from './teleporters.ts';
import { usesDice } from './uses-dice.ts';

export interface Odds {
  /** The chance of winning with best play and no sight of the dice. Null when it is out of reach. */
  readonly best: number | null;
  readonly exact: boolean;
}

export const ODDS_BUDGET = 3_000_000;
const QUICK_SEARCH_BUDGET = 10_000;

/** 1 if a win needs no roll, and 0 if a quest with no dice has no win. A search can tell this even of a large quest. */
function certainty(quest: Quest, budget: Budget): number | null {
  const dice = new Dice('');
  const opening = openingPosition(quest, dice);
  const start = withTeleportersWalledUp(quest, opening) ?? opening;
  const share = usesDice(start.state) ? budget.part(QUICK_SEARCH_BUDGET) : budget.part(SOLVE_BUDGET);
  const { line, proved } = findWin(quest, dice, start, share, 'any');
  if (!line) return proved && !usesDice(opening.state) ? 0 : null;
  let position: Position = start;
  for (const move of line) {
    const result = advance(quest, dice, position, move);
    if (!result.refusal) position = result.position;
  }
  const harmlessRolls = canUse('ignoreOpeningOmens', quest) ? start.drawn : 0;
  return position.drawn === harmlessRolls ? 1 : null;
}

export function odds(quest: Quest, options: JobOptions = {}): Odds {
  const budget = new Budget(options.budget ?? ODDS_BUDGET, options.onProgress);
  const best =
    oddsTable(quest, budget)?.best(setUp(quest, firstChoice)) ??
    certainty(quest, budget) ??
    enumerateOdds(quest, budget);
  // The last digits are only the error of the iteration.
  return best === null ? { best, exact: false } : { best: Number(best.toPrecision(8)), exact: true };
}
