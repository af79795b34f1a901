// Which kinds of mark on the board have been explained to the player.
import { KEEP_OURS, type LocalStore } from './local-store.ts';

const KEY = 'seen-marks';

function isSeenMarks(item: Record<string, unknown>): item is Record<string, unknown> & { kinds: string[] } {
  return Array.isArray(item.kinds);
}

export function seenMarks(store: LocalStore): readonly string[] {
  return store.read(KEY, isSeenMarks)?.kinds ?? [];
}

export function addSeenMark(store: LocalStore, kind: string): void {
  store.write(KEY, { kinds: [...new Set([...seenMarks(store), kind])] }, isSeenMarks, KEEP_OURS);
}
