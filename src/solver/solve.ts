import type { Move } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import type { Char } from '../engine/pieces.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { withChanges } from '../engine/state.ts';
import { anyPicksWin } from './any-dice.ts';
import { type JobOptions, Work } from './budget.ts';
import type { Fates, Lore } from './proof-cache.ts';
import { type Found, rootOf, Search } from './search.ts';
import { Space, usesDice } from './state-keys.ts';

export type Result = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly result: Result;
  /** The length of `actions`. Both are null unless the result is `winnable`. */
  readonly par: number | null;
  readonly actions: Move[] | null;
}

export interface SolveOptions extends JobOptions {
  /** A position of the game with this quest and seed; its start if left out. */
  readonly from?: Position;
}

/** The shortest win that was found, if any, and whether it is proved that there is no shorter one. */
export interface Finding {
  readonly line: Move[] | null;
  readonly proved: boolean;
}

export const SOLVE_BUDGET = 2_000_000;
const FIRST_STINT = 30_000;
const GUESS_SHARE = 0.08;

/** The dice never repeat, so a hopeless search might never end. Between stints, this asks if any dice could help. */
function runToEnd(space: Space, search: Search, work: Work): Found {
  if (!usesDice(space.start)) return search.run(work);
  for (let stint = FIRST_STINT; !work.isOver; stint *= 3) {
    if (anyPicksWin(space, search.frontier, work.part(stint / 2)) === false) return 'none';
    const found = search.run(work.part(stint * 3));
    if (found !== 'paused') return found;
  }
  return 'paused';
}

/** The position with its teleporters walled up. Monsters treat the two alike, so a win here is a win there. */
export function onFoot(position: Position): Position {
  const wallUp = (line: string): string => line.replaceAll('t' satisfies Char, '#' satisfies Char);
  return {
    ...position,
    state: withChanges(position.state, { areas: position.state.areas.map((grid) => grid.map(wallUp)) }),
  };
}

/** Adds the positions along a winning line to those known to win, as far as the terrain stays as it is. */
function noteWon(space: Space, dice: Dice, from: Position, line: readonly Move[], { won }: Fates): void {
  const { quest, start, nothingCleared } = space;
  let position = from;
  for (const [index, move] of line.entries()) {
    if (position.state.areas !== start.areas) return;
    won.set(space.nameOf(position.state, nothingCleared, position.drawn), { line, from: index });
    const result = advance(quest, dice, position, move);
    if (!result.refusal) position = result.position;
  }
}

/**
 * With `any` it stops at the first win, which need not be the shortest. What it proves is added to `lore`, which must
 * hold nothing of another game's, and which spares a later search for any win.
 */
export function findWin(
  quest: Quest,
  dice: Dice,
  from: Position,
  work: Work,
  wanted: 'shortest' | 'any',
  lore?: Lore,
): Finding {
  const { state, drawn, turn } = from;
  if (state.status !== 'playing') return { line: state.status === 'won' ? [] : null, proved: true };
  const space = new Space(quest, state, work);
  const root = rootOf(space, state, drawn);
  const known = lore?.on(state);
  const fates = known && wanted === 'shortest' ? { ...known, won: new Map() } : known;
  const begin = (style: 'shortest' | 'rough' | 'greedy', toBeat: readonly Move[] | null): Search =>
    new Search(space, { style, dice, mostTurns: toBeat ? toBeat.length - 1 : LIMITS.turns - turn, fates }, [root]);
  // A win in hand spares the exact search all that is no shorter, and is worth having if that search runs out.
  const guesses: ((share: Work) => Found | null)[] = [
    (share) => begin('rough', null).run(share),
    (share) => (space.hasTeleporter ? findWin(quest, dice, onFoot(from), share, 'any').line : null),
    (share) => begin('greedy', null).run(share),
  ];
  let line: Move[] | null = null;

  while (!(line && wanted === 'any')) {
    const search = begin('shortest', line);
    let found: Found = search.run(line ? work : work.part(FIRST_STINT));
    if (found === 'paused' && !line) {
      for (const guess of guesses.splice(0)) {
        const guessed: Found | null = line ?? guess(work.part(work.budget * GUESS_SHARE));
        if (Array.isArray(guessed)) line = guessed;
      }
      if (line) continue;
      found = runToEnd(space, search, work);
    }
    if (found === 'paused') break;
    if (found !== 'none') line = found;
    if (space.watchMore()) continue;
    if (known && line) noteWon(space, dice, from, line, known);
    else if (known) search.noteLost(known);
    return { line, proved: true };
  }
  return { line, proved: false };
}

/** A shortest win under a seed, a proof that there is none, or `unknown` when the budget runs out first. */
export function solve(quest: Quest, seed: string, options: SolveOptions = {}): Solution {
  const dice = new Dice(seed);
  const work = new Work(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const { line, proved } = findWin(quest, dice, options.from ?? openingPosition(quest, dice), work, 'shortest');
  if (!proved) return { result: 'unknown', par: null, actions: null };
  return { result: line ? 'winnable' : 'unwinnable', par: line?.length ?? null, actions: line };
}
