// A save is two items: the whole history, written rarely, and the recent moves, written after every turn.
// So the ten-thousandth turn costs no more to save than the first.
import type { Status } from '../engine/state.ts';
import { type Attempt, isAttempt, isObject, isQuestRef } from '../game/attempt.ts';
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
  /** The `checkOf` the quest and attempts, which were all played before they were written. Older saves have none. */
  readonly check?: number;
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
  /** The games begun since the history was written, in place of any after its current one. The last is in play. */
  readonly restarts?: { readonly attempts: readonly SavedAttempt[]; readonly cursor: number };
}

/** A 32-bit FNV-1a hash of all that decides whether the attempts can be played. */
export function checkOf(quest: QuestRef, attempts: readonly Attempt[]): number {
  let hash = 0x811c9dc5;
  const add = (text: string): void => {
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash = Math.imul(hash, 0x01000193);
  };
  add(JSON.stringify(quest));
  for (const { seed, moves } of attempts) {
    add(seed);
    add(moves);
  }
  return hash >>> 0;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

export function isSavedHistory(item: Record<string, unknown>): item is Record<string, unknown> & SavedHistory {
  const { stamp, quest, name, attempts, current } = item;
  const listed = Array.isArray(attempts) && attempts.every(isAttempt) && isCount(current) && current < attempts.length;
  return listed && typeof stamp === 'string' && isQuestRef(quest) && (name === null || typeof name === 'string');
}

function isRestarts(value: unknown): boolean {
  if (!isObject(value) || !Array.isArray(value.attempts)) return false;
  return value.attempts.length > 0 && value.attempts.every(isAttempt) && isCount(value.cursor);
}

export function isRecentMoves(item: Record<string, unknown>): item is Record<string, unknown> & RecentMoves {
  if (item.restarts !== undefined && !isRestarts(item.restarts)) return false;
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
