// All that the editor and `check` say of a quest, except its odds.
import type { Move } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { everyPick } from '../engine/every-pick.ts';
import { openingPosition } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { State } from '../engine/state.ts';
import { anyDiceWin, easierWithoutMonsters } from './any-dice.ts';
import { type BarringWargs, barringWargs } from './barring-wargs.ts';
import { Budget, type JobOptions } from './budget.ts';
import { isPlainlyLost } from './dead-end.ts';
import { type Reason, reasonFor } from './reason.ts';
import { type BestWin, type FindWinOptions, findWin, type Result, SOLVE_BUDGET } from './solve.ts';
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
  /** What a simpler quest shows. Null if there is a win in `actions`, or a proof that there is none. */
  readonly barredBy: BarringWargs | null;
  readonly warnings: Warning[];
}

export interface VerdictOptions extends JobOptions {
  /** The seed to try first, in place of the quest's own. */
  readonly seed?: string;
  /** Hears what is known so far, while a long search goes on. Each is true, but has no reason and no warnings yet. */
  readonly onEarlyVerdict?: (early: Verdict) => void;
}

type Answer = Omit<Verdict, 'reason' | 'warnings'>;

const FIRST_SEED = '1';
const OTHER_SEEDS = 100;
const MOST_OPENINGS = 2000;
/** Parts of the budget. The job ends sooner once wargs are known to bar the way, since other dice seldom help then. */
const SHARES = { firstLook: 0.08, simplerQuests: 0.12, firstSeed: 0.5, allIfBarred: 0.6 } as const;

function answerOf(seed: string, { line, proved }: BestWin): Answer {
  const result = line ? 'winnable' : proved ? 'unwinnable' : 'unknown';
  return { result, par: line && proved ? line.length : null, actions: line, seed, barredBy: null };
}

function trySeed(quest: Quest, seed: string, budget: Budget, options?: FindWinOptions): Answer {
  const dice = new Dice(seed);
  return answerOf(seed, findWin(quest, dice, openingPosition(quest, dice), budget, 'shortest', options));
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

/** For a quest with no fixed seed, whose first seed gave no win. */
function tryOtherDice(quest: Quest, start: State, first: Answer, budget: Budget): Answer {
  const possible = couldBeWon(quest, start, budget.part(budget.limit / 2));
  if (possible === false) return { ...first, result: 'unwinnable' };
  for (let other = 2; other < 2 + OTHER_SEEDS && !budget.isSpent; other++) {
    budget.spend(quest.areas.reduce((squares, { rows }) => squares + rows.join('').length, 0) / 4);
    const answer = trySeed(quest, String(other), budget.part(budget.limit / 8));
    if (answer.result === 'winnable') return answer;
  }
  return { ...first, result: possible ? 'winnable' : 'unknown' };
}

/** Takes a first look, tells `report` what that shows, and then searches at length. */
function decide(quest: Quest, start: State, seed: string, budget: Budget, report: (early: Answer) => void): Answer {
  const hasOneSeed = quest.seed !== null || !usesDice(start);
  const look = trySeed(quest, seed, budget.part(budget.limit * SHARES.firstLook));
  if (look.par !== null || (hasOneSeed && look.result === 'unwinnable')) return look;
  const barredBy = look.actions ? null : barringWargs(quest, start, budget.part(budget.limit * SHARES.simplerQuests));
  if (look.actions) report(look);
  else if (barredBy) report({ ...look, result: 'unknown', barredBy });

  const onUnprovedWin = (line: Move[]): void => report(answerOf(seed, { line, proved: false }));
  const share = hasOneSeed ? budget : budget.part(budget.limit * SHARES.firstSeed);
  const options = { toBeat: look.actions, skipsNovelty: barredBy !== null, onUnprovedWin };
  const first = look.result === 'unwinnable' ? look : trySeed(quest, seed, share, options);
  const rest = budget.part(barredBy ? budget.limit * SHARES.allIfBarred - budget.spent : budget.limit);
  const answer = hasOneSeed || first.actions ? first : tryOtherDice(quest, start, first, rest);
  return answer.actions || answer.result === 'unwinnable' ? answer : { ...answer, barredBy };
}

/** With no fixed seed, a quest is `unwinnable` only if no dice at all can win it. */
export function verdict(quest: Quest, options: VerdictOptions = {}): Verdict {
  const budget = new Budget(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const seed = options.seed ?? quest.seed ?? FIRST_SEED;
  const { state: start } = openingPosition(quest, new Dice(seed));
  const report = (early: Answer): void => options.onEarlyVerdict?.({ ...early, reason: null, warnings: [] });
  const answer = decide(quest, start, seed, budget.part(budget.limit * 0.9), report);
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
