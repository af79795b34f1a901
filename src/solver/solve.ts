import type { Move } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { anyPicksWin } from './any-dice.ts';
import { Budget, type JobOptions } from './budget.ts';
import { isPlainlyLost } from './dead-end.ts';
import { noveltySearch } from './novelty-search.ts';
import type { ProofCache, Proofs } from './proof-cache.ts';
import { type Found, rootOf, Search } from './search.ts';
import { SearchSpace } from './search-space.ts';
import { withTeleportersWalledUp } from './teleporters.ts';
import { usesDice } from './uses-dice.ts';

export type Result = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly result: Result;
  /** The length of `actions`. Both are null unless the result is `winnable`. */
  readonly par: number | null;
  readonly actions: Move[] | null;
  /** A real win that is not proved the shortest. Null unless the result is `unknown`, as the par then is. */
  readonly unprovedWin: Move[] | null;
}

export interface SolveOptions extends JobOptions {
  /** A position of the game with this quest and seed; its start if left out. */
  readonly from?: Position;
}

/** The shortest win that was found, if any, and whether it is proved that there is no shorter one. */
export interface BestWin {
  readonly line: Move[] | null;
  readonly proved: boolean;
}

export interface FindWinOptions {
  /** Gains what is proved, which speeds up a later search for any win. It must hold nothing from another game. */
  readonly cache?: ProofCache | undefined;
  /** A win that is already known, so that only shorter ones are tried. */
  readonly toBeat?: Move[] | null | undefined;
  /** The most to spend on each search for a shorter win than one in hand. */
  readonly shorterWinBudget?: number;
  /** Leaves the novelty search's part of the budget to the exact search. */
  readonly skipsNovelty?: boolean;
  /** Hears of each win that is found before a search for a shorter one. */
  readonly onUnprovedWin?: (line: Move[]) => void;
}

export const SOLVE_BUDGET = 2_000_000;
const FIRST_ROUND = 30_000;
const GUESS_SHARE = 0.08;
const NOVELTY_SHARE = 0.2;
/** With so few open positions, the exact search is slow only for being deep, as in a wait for a lucky roll. It gets more time. */
const NARROW_FRONTIER = 1500;
const NARROW_SHARE = 0.3;

/** The dice never repeat, so a hopeless search might never end. Between rounds, this asks if any dice could help. */
function runToEnd(space: SearchSpace, search: Search, budget: Budget): Found {
  if (!usesDice(space.start)) return search.run(budget);
  for (let round = FIRST_ROUND; !budget.isSpent; round *= 3) {
    if (anyPicksWin(space, search.frontier, budget.part(round / 4)) === false) return 'none';
    const found = search.run(budget.part(round * 3));
    if (found !== 'paused') return found;
  }
  return 'paused';
}

/** Adds the positions along a winning line to those known to win, as far as the terrain stays as it is. */
function noteWon(space: SearchSpace, dice: Dice, from: Position, line: readonly Move[], { won }: Proofs): void {
  const { quest, start, nothingCleared } = space;
  let position = from;
  for (const [index, move] of line.entries()) {
    if (position.state.areas !== start.areas) return;
    won.set(space.keyOf(position.state, nothingCleared, position.drawn), { line, from: index });
    const result = advance(quest, dice, position, move);
    if (!result.refusal) position = result.position;
  }
}

/** With `any` it stops at the first win, which need not be the shortest. */
export function findWin(
  quest: Quest,
  dice: Dice,
  from: Position,
  budget: Budget,
  wanted: 'shortest' | 'any',
  { cache, toBeat, shorterWinBudget = budget.limit, skipsNovelty, onUnprovedWin }: FindWinOptions = {},
): BestWin {
  const { state, drawn, turn } = from;
  if (state.status !== 'playing') return { line: state.status === 'won' ? [] : null, proved: true };
  if (isPlainlyLost(quest, state)) return { line: null, proved: true };
  const known = cache?.on(state);
  const space = new SearchSpace(quest, state, budget, known?.numbers);
  const root = rootOf(space, state, drawn);
  const proofs = known && wanted === 'shortest' ? { ...known, won: new Map() } : known;
  const begin = (style: 'shortest' | 'rough' | 'greedy', best: readonly Move[] | null): Search =>
    new Search(space, { style, dice, mostTurns: best ? best.length - 1 : LIMITS.turns - turn, proofs }, [root]);
  // With any win known, the exact search need only try shorter lines. It is also an answer if that search runs out.
  const guesses: ((share: Budget) => Found | null)[] = [
    (share) => begin('rough', null).run(share),
    (share) => {
      const walledUp = withTeleportersWalledUp(quest, from);
      return walledUp && findWin(quest, dice, walledUp, share, 'any').line;
    },
    (share) => begin('greedy', null).run(share),
  ];
  let line = toBeat ?? null;

  while (!(line && wanted === 'any')) {
    if (line && line !== toBeat) onUnprovedWin?.(line);
    const search = begin('shortest', line);
    let found: Found = search.run(budget.part(line ? shorterWinBudget : FIRST_ROUND));
    if (found === 'paused' && !line) {
      const isFirstTry = guesses.length > 0;
      for (const guess of guesses.splice(0)) {
        const guessed: Found | null = line ?? guess(budget.part(budget.limit * GUESS_SHARE));
        if (Array.isArray(guessed)) line = guessed;
      }
      // The novelty search is slow to fail, so a game that is soon proved lost does not wait for it.
      const share = search.frontier.length < NARROW_FRONTIER ? NARROW_SHARE : GUESS_SHARE;
      if (!line) found = runToEnd(space, search, budget.part(budget.limit * share));
      if (!line && found === 'paused' && isFirstTry && !skipsNovelty)
        line = noveltySearch(quest, dice, from, budget.part(budget.limit * NOVELTY_SHARE));
      if (line) continue;
      if (found === 'paused') found = runToEnd(space, search, budget);
    }
    if (found === 'paused') break;
    if (found !== 'none') line = found;
    if (space.trackMoreBushes()) continue;
    if (known && line) noteWon(space, dice, from, line, known);
    else if (known) search.noteLost(known);
    return { line, proved: true };
  }
  return { line, proved: false };
}

/** A shortest win under a seed, a proof that there is none, or `unknown` when the budget runs out first. */
export function solve(quest: Quest, seed: string, options: SolveOptions = {}): Solution {
  const dice = new Dice(seed);
  const budget = new Budget(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const { line, proved } = findWin(quest, dice, options.from ?? openingPosition(quest, dice), budget, 'shortest');
  if (!proved) return { result: 'unknown', par: null, actions: null, unprovedWin: line };
  return { result: line ? 'winnable' : 'unwinnable', par: line?.length ?? null, actions: line, unprovedWin: null };
}
