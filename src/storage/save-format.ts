// A save is two items: the whole history, written rarely, and the recent moves, written after every turn.
// So the ten-thousandth turn costs no more to save than the first.
import type { Status } from '../engine/state.ts';
import { type Attempt, isAttempt, isQuestRef } from '../game/attempt.ts';
import type { QuestRef } from '../quest/load.ts';

export interface SavedAttempt extends Attempt {
  /** The game's key. Older saves have none. */
  readonly key?: string | null;
}

export interface SavedHistory {
  /** Random. It ties the recent moves to the history that they continue. */
  readonly stamp: string;
  readonly quest: QuestRef;
  readonly name: string | null;
  readonly keepSeed: boolean;
  readonly attempts: readonly SavedAttempt[];
  readonly current: number;
}

/** The current attempt: the first `keep` moves of the saved history's, then these. */
export interface RecentMoves extends Attempt {
  readonly stamp: string;
  readonly keep: number;
  readonly cursor: number;
  readonly turn: number;
  readonly status: Status;
  /** When it was written, in milliseconds since 1970. Older saves do not say. */
  readonly played?: number;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

export function isSavedHistory(item: Record<string, unknown>): item is Record<string, unknown> & SavedHistory {
  const { stamp, quest, name, attempts, current } = item;
  const listed = Array.isArray(attempts) && attempts.every(isAttempt) && isCount(current) && current < attempts.length;
  return listed && typeof stamp === 'string' && isQuestRef(quest) && (name === null || typeof name === 'string');
}

export function isRecentMoves(item: Record<string, unknown>): item is Record<string, unknown> & RecentMoves {
  return [item.keep, item.cursor, item.turn].every(isCount) && typeof item.stamp === 'string' && isAttempt(item);
}

/** The key of the recent moves that go with a history's key. */
export function recentKeyOf(key: string): string {
  return `${key}:tail`;
}

/** The reverse of `recentKeyOf`. Any other key is returned as it is. */
export function historyKeyOf(key: string): string {
  return key.replace(/:tail$/, '');
}
