import { isCheat, type Move, type NamedAction } from '../engine/actions.ts';
import type { Dice } from '../engine/dice.ts';
import { advance, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { actionLogOf } from './action-log-cache.ts';
import { type BarringWargs, barringWargs, SIMPLER_QUESTS_BUDGET } from './barring-wargs.ts';
import { Budget, type JobOptions } from './budget.ts';
import { planOf } from './find-idea.ts';
import type { Idea, Plan } from './idea.ts';
import { ODDS_BUDGET } from './odds.ts';
import { type MoveOdds, type OddsTable, oddsTable } from './odds-table.ts';
import { ProofCache } from './proof-cache.ts';
import { canUse } from './shortcuts.ts';
import { findWin, SOLVE_BUDGET } from './solve.ts';

export type Hint =
  | {
      readonly kind: 'step';
      readonly move: Move;
      /** Counts this move. */
      readonly turnsLeft: number;
      readonly plan: Plan;
      /** All the moves of the win, if it is not proved the shortest. */
      readonly unprovedWin?: readonly Move[];
    }
  /** A step's idea without its move, as a player is first told it. `hint` gives both at once, as a `step`. */
  | { readonly kind: 'idea'; readonly idea: Idea }
  | { readonly kind: 'odds'; readonly best: Move; readonly steps: MoveOdds[] }
  /** `lastWinnable` is how many of the actions to keep. Null if these dice gave no turn a win, or the search ran out. */
  | { readonly kind: 'no-win'; readonly lastWinnable: number | null }
  /** `barredBy` is given only for wargs in the hero's area. */
  | { readonly kind: 'unknown'; readonly barredBy?: BarringWargs };

export interface HintOptions extends JobOptions {
  /**
   * What is left of an earlier hint's `unprovedWin`. If it still wins, the hint is no longer than it, so a player who
   * follows the hints is never led round in circles.
   */
  readonly knownWin?: readonly Move[] | undefined;
  /** An earlier hint found a win after this many of the actions, so that turn needs no search. */
  readonly knownWinnable?: number | undefined;
}

/** Whether there was a win after so many of the actions. Null if the search ran out. */
type HasWin = (count: number) => boolean | null;

/** A waiting player is better served by a win now than by a shorter one later. */
const SHORTER_WIN_SHARE = 0.15;

/** The table of a game of chance like Classic Middle Earth. Null for a fixed seed, which makes a puzzle. */
export function gameOfChanceTable(quest: Quest, { onProgress }: JobOptions): OddsTable | null {
  return quest.seed === null ? oddsTable(quest, new Budget(ODDS_BUDGET, onProgress)) : null;
}

export function bestOf(steps: readonly MoveOdds[]): MoveOdds | undefined {
  // Among equals a straight step, whose name is the shorter, looks the more natural.
  return steps.toSorted((a, b) => b.chance - a.chance || a.move.length - b.move.length)[0];
}

/** The last count from `first` and below `hopeless` that had a win, or `none`, by a binary search from the end. */
function lastWinnableFrom(first: number, hopeless: number, hasWin: HasWin): number | 'none' | 'unknown' {
  let low = first - 1;
  let high = hopeless;
  for (let leap = 1; high - low > 1; leap *= 2) {
    const count = low < first ? Math.max(first, high - leap) : (low + high) >> 1;
    const winnable = hasWin(count);
    if (winnable === null) return 'unknown';
    if (winnable) low = count;
    else high = count;
  }
  return low < first ? 'none' : low;
}

/** A lost game stays lost until a cheat, so each stretch between cheats is searched by itself, the latest first. */
function lastWinnable(actions: readonly NamedAction[], hasWin: HasWin): number | null {
  const firsts = [0, ...actions.flatMap((action, index) => (isCheat(action) ? [index + 1] : []))];
  let hopeless = actions.length;
  for (const first of firsts.reverse()) {
    const found = lastWinnableFrom(first, hopeless, hasWin);
    if (found !== 'none') return found === 'unknown' ? null : found;
    hopeless = first;
  }
  return null;
}

function wins(quest: Quest, dice: Dice, from: Position, line: readonly Move[]): boolean {
  let position = from;
  for (const move of line) {
    const result = advance(quest, dice, position, move);
    if (result.refusal) return false;
    position = result.position;
  }
  return position.state.status === 'won';
}

/** Advice for the position after `actions`. A game that is already won gets `unknown`. */
export function hint(quest: Quest, seed: string, actions: readonly NamedAction[], options: HintOptions = {}): Hint {
  const log = actionLogOf(quest, seed, actions);
  const now = log.after(actions.length);
  if (now.state.status === 'won') return { kind: 'unknown' };

  const steps = now.state.status === 'playing' ? gameOfChanceTable(quest, options)?.steps(now.state) : undefined;
  const best = steps && bestOf(steps);
  if (steps && best?.chance) return { kind: 'odds', best: best.move, steps };

  const budget = new Budget(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const cache = canUse('proofCache', quest) ? new ProofCache() : undefined;
  if (!steps) {
    const { knownWin } = options;
    const toBeat = knownWin && wins(quest, log.dice, now, knownWin) ? [...knownWin] : null;
    const shorterWinBudget = budget.limit * SHORTER_WIN_SHARE;
    const { line, proved } = findWin(quest, log.dice, now, budget, 'shortest', { cache, toBeat, shorterWinBudget });
    if (line) {
      const plan = planOf(quest, log.dice, now, line);
      return {
        kind: 'step',
        move: line[0] as Move,
        turnsLeft: line.length,
        plan,
        ...(!proved && { unprovedWin: line }),
      };
    }
    if (!proved) {
      const barredBy = barringWargs(quest, now.state, new Budget(Math.min(budget.limit, SIMPLER_QUESTS_BUDGET)));
      const isHere = barredBy?.wargs.every(({ area }) => area === now.state.hero.area);
      return barredBy && isHere ? { kind: 'unknown', barredBy } : { kind: 'unknown' };
    }
  }
  // Undo does not roll again, so even in a game of chance an earlier turn is judged under this game's dice.
  const hasWin: HasWin = (count) => {
    if (count <= (options.knownWinnable ?? -1)) return true;
    const earlier = findWin(quest, log.dice, log.after(count), budget, 'any', { cache });
    return earlier.line ? true : earlier.proved ? false : null;
  };
  return { kind: 'no-win', lastWinnable: lastWinnable(actions, hasWin) };
}
