// A run of Endless, and the best of them. A run is one item, so that a life and the game that lost it are stored together.
import { isObject } from '../game/attempt.ts';
import { formatItem, parseOrNull } from './item-format.ts';
import type { LocalStore } from './local-store.ts';

export const RUN_KEY = 'run';
export const BEST_RUN_KEY = 'best-run';

/** Where a run stands between two games. */
export interface RunStanding {
  readonly seed: string;
  /** The board to be played, from 1. */
  readonly depth: number;
  readonly lives: number;
  readonly ringUses: number;
  readonly score: number;
  readonly over: boolean;
}

export interface SavedRun extends RunStanding {
  /** The board at `depth` once it has been made: its quest file, its par without the Ring, and this life's moves. */
  readonly board: { readonly text: string; readonly par: number; readonly moves: string } | null;
}

export type BestRun = Pick<RunStanding, 'depth' | 'score'>;

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

function isBestRun(item: Record<string, unknown>): item is Record<string, unknown> & BestRun {
  return isCount(item.depth) && isCount(item.score);
}

export function isSavedRun(item: Record<string, unknown>): item is Record<string, unknown> & SavedRun {
  const { seed, lives, ringUses, over, board } = item;
  const hasBoard =
    isObject(board) && typeof board.text === 'string' && typeof board.moves === 'string' && isCount(board.par);
  const isStanding = typeof seed === 'string' && isCount(lives) && isCount(ringUses) && typeof over === 'boolean';
  return isStanding && (board === null || hasBoard) && isBestRun(item);
}

export function bestRun(store: LocalStore): BestRun | null {
  return store.read(BEST_RUN_KEY, isBestRun);
}

/** The greater depth and the greater score of two stored copies. Null if either cannot be read. */
export function mergeBestRuns(first: string, second: string): string | null {
  const [a, b] = [first, second].map((raw) => parseOrNull<BestRun>(raw, isBestRun));
  return a && b ? formatItem({ depth: Math.max(a.depth, b.depth), score: Math.max(a.score, b.score) }) : null;
}

export function noteBestRun(store: LocalStore, { depth, score }: BestRun): void {
  const best = bestRun(store) ?? { depth, score };
  const better = { depth: Math.max(best.depth, depth), score: Math.max(best.score, score) };
  store.write(BEST_RUN_KEY, better, isBestRun, { merge: mergeBestRuns });
}
