import { isObject } from '../game/attempt.ts';
import { InputError } from '../quest/input-error.ts';

const PREFIX = 'ring-and-fountain:';
/** Of everything stored. docs/formats.md describes each item. */
export const VERSION = 1;

export type Check<T> = (value: Record<string, unknown>) => value is Record<string, unknown> & T;

/** Parses a stored item. Throws an InputError whose message completes "It did not open because...". */
export function parseItem<T>(raw: string, check: Check<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(raw);
  } catch {
    throw new InputError('it is damaged');
  }
  if (isObject(value) && typeof value.version === 'number' && value.version > VERSION) {
    throw new InputError('it is from a newer version of the game');
  }
  if (!isObject(value) || value.version !== VERSION || !check(value)) throw new InputError('it is damaged');
  return value;
}

export function formatItem(value: object): string {
  return JSON.stringify({ ...value, version: VERSION });
}

/** Browser storage that never throws. What cannot be stored is held in memory, where an export still finds it. */
export class LocalStore {
  /** Hears, in words for the player, that something could not be stored. */
  onTrouble: (message: string) => void = () => {};
  readonly #storage: () => Storage;
  readonly #held = new Map<string, string>();
  /** Stored items that a held one stands in for. */
  readonly #unreadable = new Map<string, string>();

  /** Takes a function, because with storage blocked even naming `localStorage` throws. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Whether something is in memory alone, and would not outlive a reload. */
  get holding(): boolean {
    return this.#held.size > 0;
  }

  get(key: string): string | null {
    try {
      return this.#held.get(key) ?? this.#storage().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** Whether it was really stored. */
  put(key: string, raw: string): boolean {
    try {
      this.#storage().setItem(PREFIX + key, raw);
      this.#held.delete(key);
      this.#unreadable.delete(key);
      return true;
    } catch (error) {
      this.hold(key, raw);
      const full = error instanceof Error && /quota/i.test(error.name + error.message);
      this.onTrouble(
        `Not saved: this browser's storage is ${full ? 'full' : 'blocked'}. Play on, and use Export in Settings to keep your progress.`,
      );
      return false;
    }
  }

  hold(key: string, raw: string): void {
    this.#held.set(key, raw);
  }

  remove(key: string): void {
    this.#held.delete(key);
    try {
      this.#storage().removeItem(PREFIX + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }

  keys(prefix = ''): string[] {
    const keys = new Set(this.#held.keys());
    try {
      const storage = this.#storage();
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      // Blocked storage holds nothing to list.
    }
    return [...keys].filter((key) => key.startsWith(prefix)).sort();
  }

  /** An item, or null if it is missing or unreadable. */
  read<T>(key: string, check: Check<T>): T | null {
    const raw = this.get(key);
    try {
      return raw === null ? null : parseItem(raw, check);
    } catch {
      return null;
    }
  }

  /** Stores an item, but never over one that this version cannot read. */
  write<T extends object>(key: string, value: T, check: Check<T>): boolean {
    try {
      const stored = this.#storage().getItem(PREFIX + key);
      if (stored !== null) parseItem(stored, check);
    } catch (error) {
      if (error instanceof InputError) {
        this.#unreadable.set(key, this.#storage().getItem(PREFIX + key) ?? '');
        this.hold(key, formatItem(value));
        this.onTrouble(`Not saved: the stored "${key}" is kept untouched, because ${error.message}.`);
        return false;
      }
    }
    return this.put(key, formatItem(value));
  }

  /** Every item as it is stored, readable or not. */
  entries(): [key: string, raw: string][] {
    return this.keys().flatMap((key): [string, string][] => {
      const raw = this.#unreadable.get(key) ?? this.get(key);
      return raw === null ? [] : [[key, raw]];
    });
  }
}
