// All that the editor and `check` say of a quest, except its odds.
import type { Move } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { everyPick } from '../engine/every-pick.ts';
import { openingPosition } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { State } from '../engine/state.ts';
import { anyDiceWin, easierWithoutMonsters } from './any-dice.ts';
import { Budget, type JobOptions } from './budget.ts';
import { isPlainlyLost } from './dead-end.ts';
import { type Reason, reasonFor } from './reason.ts';
import { findWin, type Result, SOLVE_BUDGET } from './solve.ts';
import { usesDice } from './uses-dice.ts';
import { findTraps, monstersBesideStart, platesBesideGates, type Warning } from './warnings.ts';

export interface Verdict {
  readonly result: Result;
  /** Null too when a win was found but not proved the shortest. */
  readonly par: number | null;
  /** A win under `seed`. Null too when some dice can win, but none of the seeds that were tried. */
  readonly actions: Move[] | null;
  readonly seed: string;
  readonly reason: Reason | null;
  readonly warnings: Warning[];
}

export interface VerdictOptions extends JobOptions {
  /** The seed to try first, in place of the quest's own. */
  readonly seed?: string;
}

type Answer = Omit<Verdict, 'reason' | 'warnings'>;

const FIRST_SEED = '1';
const OTHER_SEEDS = 100;
const MOST_OPENINGS = 2000;

function trySeed(quest: Quest, seed: string, budget: Budget): Answer {
  const dice = new Dice(seed);
  const { line, proved } = findWin(quest, dice, openingPosition(quest, dice), budget, 'shortest');
  if (line) return { result: 'winnable', par: proved ? line.length : null, actions: line, seed };
  return { result: proved ? 'unwinnable' : 'unknown', par: null, actions: null, seed };
}

/** Whether any dice at all can win, over every opening. Null if that is out of reach. */
function couldBeWon(quest: Quest, start: State, budget: Budget): boolean | null {
  if (isPlainlyLost(quest, start)) return false;
  // A quest that is lost with no monsters is lost with any omens, however many ways they can fall.
  const alone = easierWithoutMonsters(quest, start);
  if (alone && anyDiceWin(quest, [alone], budget.part(budget.limit / 4)) === false) return false;
  const openings: State[] = [];
  for (const [state, chance] of everyPick((pick) => setUp(quest, pick))) {
    if (chance < 1 / MOST_OPENINGS) return null;
    openings.push(state);
  }
  return anyDiceWin(quest, openings, budget);
}

function decide(quest: Quest, start: State, seed: string, budget: Budget): Answer {
  if (quest.seed !== null || !usesDice(start)) return trySeed(quest, seed, budget);
  const first = trySeed(quest, seed, budget.part(budget.limit / 2));
  if (first.result === 'winnable') return first;
  const possible = couldBeWon(quest, start, budget.part(budget.limit / 4));
  if (possible === false) return { ...first, result: 'unwinnable' };
  for (let other = 2; other < 2 + OTHER_SEEDS && !budget.isSpent; other++) {
    budget.spend(quest.areas.reduce((squares, { rows }) => squares + rows.join('').length, 0) / 4);
    const answer = trySeed(quest, String(other), budget.part(budget.limit / 16));
    if (answer.result === 'winnable') return answer;
  }
  return { ...first, result: possible ? 'winnable' : 'unknown' };
}

/** With no fixed seed, a quest is `unwinnable` only if no dice at all can win it. */
export function verdict(quest: Quest, options: VerdictOptions = {}): Verdict {
  const budget = new Budget(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const seed = options.seed ?? quest.seed ?? FIRST_SEED;
  const { state: start } = openingPosition(quest, new Dice(seed));
  const answer = decide(quest, start, seed, budget.part(budget.limit * 0.9));
  const rest = budget.part(budget.limit * 0.1);
  const isLost = answer.result === 'unwinnable';
  return {
    ...answer,
    reason: isLost ? reasonFor(quest, start, rest) : null,
    warnings: [
      ...monstersBesideStart(quest, start),
      ...platesBesideGates(quest, start),
      ...(isLost ? [] : findTraps(quest, start, rest)),
    ],
  };
}
