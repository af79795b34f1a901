import type { Move } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { openingPosition, type Position } from '../engine/position.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import type { Monster, State } from '../engine/state.ts';
import { Tile } from './board.ts';
import { canFizzle } from './reach.ts';
import { type Found, type Node, Search } from './search.ts';
import { Space, usesDice } from './space.ts';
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

function rootOf(space: Space, state: State, drawn: number): Node {
  return { state, cleared: space.nothingCleared, drawn, turns: 0, trail: null };
}

/**
 * The same positions without the monsters that can only ever harm the hero: all but the wargs and those that could
 * stand in a warg's way. Null if that takes nobody out, or if a teleporter might need the crowd to fizzle.
 */
function wargsOnly({ board, start }: Space, nodes: readonly Node[]): Node[] | null {
  const hunted = new Set(start.monsters.filter(({ kind }) => kind === 'warg').map(({ area }) => area));
  const stays = ({ area }: Monster): boolean => hunted.has(area);
  if (start.monsters.every(stays) || board.all(Tile.teleporter).some((cell) => canFizzle(board, cell, start)))
    return null;
  return nodes.map((node) => ({ ...node, state: { ...node.state, monsters: node.state.monsters.filter(stays) } }));
}

/** Whether any picks at all lead from one of these positions to a win. Null if the work runs out. */
function anyPicksWin(space: Space, nodes: readonly Node[], work: Work): boolean | null {
  const run = (roots: readonly Node[], share: Work): Found => {
    share.spend(roots.length / 2);
    return new Search(space, null, roots, Number.POSITIVE_INFINITY).run(share);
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

/** The dice never repeat, so a hopeless search might never end. Between stints, this asks if any dice could help. */
function runToEnd(space: Space, search: Search, work: Work): Found {
  for (let stint = FIRST_STINT; ; stint *= 4) {
    const found = search.run(work.part(stint));
    if (found !== 'paused' || work.isOver) return found;
    if (usesDice(space.start) && anyPicksWin(space, search.frontier, work.part(stint)) === false) return 'none';
  }
}

/** With `any` it stops at the first win, which need not be the shortest. */
export function findWin(quest: Quest, dice: Dice, from: Position, work: Work, wanted: 'shortest' | 'any'): Finding {
  const { state, drawn, turn } = from;
  if (state.status !== 'playing') return { line: state.status === 'won' ? [] : null, proved: true };
  const space = new Space(quest, state, work);
  const root = rootOf(space, state, drawn);
  let line: Move[] | null = null;
  do {
    if (line && wanted === 'any') return { line, proved: false };
    const search: Search = new Search(space, dice, [root], line ? line.length - 1 : LIMITS.turns - turn);
    const found: Found = line ? search.run(work) : runToEnd(space, search, work);
    if (found === 'paused') return { line, proved: false };
    if (found !== 'none') line = found;
  } while (space.watchMore());
  return { line, proved: true };
}

/** A shortest win under a seed, a proof that there is none, or `unknown` when the budget runs out first. */
export function solve(quest: Quest, seed: string, options: SolveOptions = {}): Solution {
  const dice = new Dice(seed);
  const work = new Work(options.budget ?? SOLVE_BUDGET, options.onProgress);
  const { line, proved } = findWin(quest, dice, options.from ?? openingPosition(quest, dice), work, 'shortest');
  if (!proved) return { result: 'unknown', par: null, actions: null };
  return { result: line ? 'winnable' : 'unwinnable', par: line?.length ?? null, actions: line };
}
