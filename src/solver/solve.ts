import type { Move } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { openingPosition, type Position } from '../engine/position.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { Tile } from './board.ts';
import { type Node, Search } from './search.ts';
import { Space } from './space.ts';
import { type JobOptions, Work } from './work.ts';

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
const FIRST_STINT = 20_000;
/** So few bushes are cheaper to watch from the start than to search twice for. */
const FEW_BUSHES = 6;

/** The dice never repeat, so a hopeless search would never end. Between stints, this asks if any dice could help. */
function runToEnd(space: Space, search: Search, work: Work): Move[] | 'none' | 'paused' {
  for (let stint = FIRST_STINT; ; stint *= 4) {
    const found = search.run(work.part(stint));
    if (found !== 'paused' || work.isOver) return found;
    if (!space.rolls) continue;
    const anyDice = new Search(space, null, search.frontier, Number.POSITIVE_INFINITY);
    if (anyDice.run(work.part(stint)) === 'none') return 'none';
  }
}

export function findWin(quest: Quest, dice: Dice, { state, drawn, turn }: Position, work: Work): Finding {
  if (state.status !== 'playing') return { line: state.status === 'won' ? [] : null, proved: true };
  const space = new Space(quest, state, work);
  if (space.board.all(Tile.bush).length <= FEW_BUSHES && state.monsters.length > 0) space.watchAll();
  const root: Node = { state, cleared: space.nothingCleared, drawn, turns: 0, trail: null };
  let line: Move[] | null = null;
  do {
    const search: Search = new Search(space, dice, [root], line ? line.length - 1 : LIMITS.turns - turn);
    const found: Move[] | 'none' | 'paused' = line ? search.run(work) : runToEnd(space, search, work);
    if (found === 'paused') return { line, proved: false };
    if (found !== 'none') line = found;
  } while (space.watchMore());
  return { line, proved: true };
}

/** A shortest win under a seed, a proof that there is none, or `unknown` when the budget runs out first. */
export function solve(quest: Quest, seed: string, options: SolveOptions = {}): Solution {
  const dice = new Dice(seed);
  const work = new Work(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const { line, proved } = findWin(quest, dice, options.from ?? openingPosition(quest, dice), work);
  if (!proved) return { result: 'unknown', par: null, actions: null };
  return { result: line ? 'winnable' : 'unwinnable', par: line?.length ?? null, actions: line };
}
