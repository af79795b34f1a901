import { Dice } from '../engine/dice.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { type JobOptions, Work } from './budget.ts';
import { enumerateOdds } from './enumerate.ts';
import { oddsTable } from './odds-table.ts';
import { findWin, onFoot, SOLVE_BUDGET } from './solve.ts';
import { usesDice } from './state-keys.ts';

export interface Odds {
  /** The chance of winning with best play and no sight of the dice. Null when it is out of reach. */
  readonly best: number | null;
  readonly exact: boolean;
}

export const ODDS_BUDGET = 3_000_000;
const GLANCE = 10_000;

/** 1 or 0 where the dice need have no say, which a search can tell of far larger quests than enumeration can. */
function certainty(quest: Quest, work: Work): number | null {
  const dice = new Dice('');
  const opening = openingPosition(quest, dice);
  const start = onFoot(opening);
  const share = usesDice(start.state) ? work.part(GLANCE) : work.part(SOLVE_BUDGET);
  const { line, proved } = findWin(quest, dice, start, share, 'any');
  if (!line) return proved && !usesDice(opening.state) ? 0 : null;
  let position: Position = start;
  for (const move of line) {
    const result = advance(quest, dice, position, move);
    if (!result.refusal) position = result.position;
  }
  return position.drawn === start.drawn ? 1 : null;
}

export function odds(quest: Quest, options: JobOptions = {}): Odds {
  const work = new Work(options.budget ?? ODDS_BUDGET, options.onProgress);
  const best =
    oddsTable(quest, work)?.best(setUp(quest, () => 0)) ?? certainty(quest, work) ?? enumerateOdds(quest, work);
  // The last digits are only what iteration left over.
  return best === null ? { best, exact: false } : { best: Number(best.toPrecision(8)), exact: true };
}
