// A browser may clear a site's storage: Safari does after seven days away. This says when to guard against that.
import { DRAFT_PREFIX } from '../storage/drafts.ts';
import { KEEP_OURS, type LocalStore } from '../storage/local-store.ts';
import { RESULT_PREFIX } from '../storage/results.ts';

const KEY = 'backup';
/** A quest of the player's own is worth as much as this many results. */
const DRAFT_WORTH = 4;
const MUCH_TO_LOSE = 8;

/** The part of `navigator.storage` that is used. */
export type StorageManager = Partial<{ persist(): Promise<boolean> }>;

function isReminder(item: Record<string, unknown>): item is Record<string, unknown> & { worth: number } {
  return typeof item.worth === 'number';
}

function worthOf(store: LocalStore): number {
  return store.keys(RESULT_PREFIX).length + DRAFT_WORTH * store.keys(DRAFT_PREFIX).length;
}

function hasMuchToLose(store: LocalStore): boolean {
  return worthOf(store) - (store.read(KEY, isReminder)?.worth ?? 0) >= MUCH_TO_LOSE;
}

/** Notes that the player has made a backup, or been offered one, so that the next offer waits for more progress. */
export function noteBackup(store: LocalStore): void {
  if (hasMuchToLose(store)) store.write(KEY, { worth: worthOf(store) }, isReminder, KEEP_OURS);
}

export class BackupReminder {
  readonly #store: LocalStore;
  readonly #manager: StorageManager | undefined;
  /** Asked once in a visit, and only when there is something to keep, because Firefox puts the question to the player. */
  #persistent: Promise<boolean> | undefined;

  constructor(store: LocalStore, manager: StorageManager | undefined) {
    this.#store = store;
    this.#manager = manager;
  }

  /** Asks the browser to keep the storage. Resolves with whether a backup should be offered instead. */
  async isDue(): Promise<boolean> {
    if (worthOf(this.#store) === 0) return false;
    this.#persistent ??= this.#manager?.persist?.().catch(() => false) ?? Promise.resolve(false);
    return !(await this.#persistent) && hasMuchToLose(this.#store);
  }
}
