import { formatItem, parseOrNull, type Validator } from './item-format.ts';
import { Listeners } from './listeners.ts';

/** Why an item is not stored. `taken` means that its key holds something that must not be written over. */
export type Trouble = 'full' | 'blocked' | 'taken';

interface PutOptions {
  /** The key of an item without which this one is no use. It is not stored before that one is. */
  readonly after?: string;
  /** Joins the item with whatever another tab has stored under its key while it waited. */
  readonly merge?: (ours: string, theirs: string) => string | null;
}

/** For a preference, of which the latest choice is the one to keep. */
export const KEEP_OURS: PutOptions = { merge: (ours) => ours };

interface Unsaved extends PutOptions {
  readonly raw: string;
  /** What is stored under its key, and may be replaced. Undefined if nothing may be. */
  readonly replaces: string | null | undefined;
  trouble: Trouble;
}

/**
 * Browser storage that never throws. What cannot be stored waits in memory, where reading and exporting still find it,
 * and is stored as soon as it can be.
 */
export class LocalStore {
  readonly #storage: () => Storage;
  readonly #prefix: string;
  /** In the order in which they are to be stored. */
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #listeners = new Listeners();
  #announced: Trouble | null = null;

  /** Takes a function, because with storage blocked even naming `localStorage` throws. */
  constructor(storage: () => Storage, prefix = 'ring-and-fountain:') {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  /** Why something would not outlive a reload, or null if everything is stored. */
  get trouble(): Trouble | null {
    const troubles = [...this.#unsaved.values()].map(({ trouble }) => trouble);
    return troubles.find((trouble) => trouble !== 'taken') ?? troubles[0] ?? null;
  }

  /** The listener hears when `trouble` changes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  /** Whether another tab has written under a key since this tab's item began to wait for it. */
  isOvertaken(key: string): boolean {
    const replaces = this.#unsaved.get(key)?.replaces;
    return replaces !== undefined && ![null, replaces].includes(this.#stored(key));
  }

  /** An item's text, unchecked. */
  get(key: string): string | null {
    return this.#unsaved.get(key)?.raw ?? this.#stored(key);
  }

  /** Stores an item's text, over whatever is there. Returns false if it has to wait in memory. */
  put(key: string, raw: string, options: PutOptions = {}): boolean {
    const waiting = this.#unsaved.get(key)?.replaces;
    const replaces = waiting === undefined ? this.#stored(key) : waiting;
    return this.#enqueue(key, { ...options, raw, replaces, trouble: 'taken' });
  }

  /** Stores an item, but never over one that this version cannot read. */
  write<T extends object>(key: string, value: T, isValid: Validator<T>, options: PutOptions = {}): boolean {
    const stored = this.#stored(key);
    if (stored === null || parseOrNull(stored, isValid)) return this.put(key, formatItem(value), options);
    return this.#enqueue(key, { raw: formatItem(value), replaces: undefined, trouble: 'taken' });
  }

  /** For an item that nobody would miss. If it cannot be stored at once it is dropped, and that is no `trouble`. */
  putIfPossible(key: string, raw: string): void {
    const item: Unsaved = { raw, replaces: this.#stored(key), trouble: 'taken' };
    if (this.trouble || this.#tryToStore(key, item)) this.remove(key);
  }

  remove(key: string): void {
    try {
      this.#storage().removeItem(this.#prefix + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
    this.dropUnsaved(key);
  }

  /** Gives up storing an item, and leaves what is stored under its key. */
  dropUnsaved(key: string): void {
    this.#unsaved.delete(key);
    this.retry();
  }

  /** Stores as much as it can of what is waiting. */
  retry(): void {
    for (const [key, item] of this.#unsaved) {
      const trouble = this.#tryToStore(key, item);
      if (trouble) item.trouble = trouble;
      else this.#unsaved.delete(key);
    }
    if (this.#announced === this.trouble) return;
    this.#announced = this.trouble;
    this.#listeners.publish();
  }

  keys(prefix = ''): string[] {
    const keys = new Set(this.#unsaved.keys());
    try {
      const storage = this.#storage();
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(this.#prefix)) keys.add(key.slice(this.#prefix.length));
      }
    } catch {
      // Blocked storage holds nothing to list.
    }
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  /** An item, or null if it is missing or unreadable. */
  read<T>(key: string, isValid: Validator<T>): T | null {
    return parseOrNull(this.get(key), isValid);
  }

  /** Every item. One that this version cannot read is given as it is stored, and not as its stand-in. */
  entries(): [key: string, raw: string][] {
    return this.keys().flatMap((key): [string, string][] => {
      const raw = (this.#unsaved.get(key)?.replaces === undefined && this.#stored(key)) || this.get(key);
      return raw === null ? [] : [[key, raw]];
    });
  }

  #stored(key: string): string | null {
    try {
      return this.#storage().getItem(this.#prefix + key);
    } catch {
      return null;
    }
  }

  #enqueue(key: string, item: Unsaved): boolean {
    this.#unsaved.delete(key);
    this.#unsaved.set(key, item);
    this.retry();
    return !this.#unsaved.has(key);
  }

  #tryToStore(key: string, { raw, replaces, after, merge }: Unsaved): Trouble | null {
    const first = after === undefined ? undefined : this.#unsaved.get(after);
    if (first) return first.trouble;
    const stored = this.#stored(key);
    const text = stored === null || stored === replaces ? raw : merge?.(raw, stored);
    if (typeof text !== 'string') return 'taken';
    try {
      this.#storage().setItem(this.#prefix + key, text);
      return null;
    } catch (error) {
      return error instanceof Error && /quota/i.test(error.name + error.message) ? 'full' : 'blocked';
    }
  }
}
