import { isObject } from '../game/attempt.ts';
import { InputError } from '../quest/input-error.ts';

const PREFIX = 'ring-and-fountain:';
/** The format version of every stored item. docs/formats.md describes each item. */
export const VERSION = 1;

export type Validator<T> = (value: Record<string, unknown>) => value is Record<string, unknown> & T;

/** Parses a stored item. Throws an InputError whose message completes "It did not open because...". */
export function parseItem<T>(raw: string, isValid: Validator<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(raw);
  } catch {
    throw new InputError('it is damaged');
  }
  if (isObject(value) && typeof value.version === 'number' && value.version > VERSION) {
    throw new InputError('it is from a newer version of the game');
  }
  if (!isObject(value) || value.version !== VERSION || !isValid(value)) throw new InputError('it is damaged');
  return value;
}

export function formatItem(value: object): string {
  return JSON.stringify({ ...value, version: VERSION });
}

/** Browser storage that never throws. What cannot be stored is kept in memory, where an export still finds it. */
export class LocalStore {
  /** Hears, in words for the player, that something could not be stored. */
  onTrouble: (message: string) => void = () => {};
  readonly #storage: () => Storage;
  readonly #inMemory = new Map<string, string>();
  /** Stored items that this version cannot read. Each has a stand-in in memory. */
  readonly #unreadable = new Map<string, string>();

  /** Takes a function, because with storage blocked even naming `localStorage` throws. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Whether something is in memory alone, and would not outlive a reload. */
  get holding(): boolean {
    return this.#inMemory.size > 0;
  }

  /** An item's text, unchecked. */
  get(key: string): string | null {
    try {
      return this.#inMemory.get(key) ?? this.#storage().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** Stores an item's text, over whatever is there. Returns false if it could only be kept in memory. */
  put(key: string, raw: string): boolean {
    try {
      this.#storage().setItem(PREFIX + key, raw);
      this.#inMemory.delete(key);
      this.#unreadable.delete(key);
      return true;
    } catch (error) {
      this.keepInMemory(key, raw);
      const full = error instanceof Error && /quota/i.test(error.name + error.message);
      this.onTrouble(
        `Not saved: this browser's storage is ${full ? 'full' : 'blocked'}. Play on, and use Export in Settings to keep your progress.`,
      );
      return false;
    }
  }

  keepInMemory(key: string, raw: string): void {
    this.#inMemory.set(key, raw);
  }

  remove(key: string): void {
    this.#inMemory.delete(key);
    try {
      this.#storage().removeItem(PREFIX + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }

  keys(prefix = ''): string[] {
    const keys = new Set(this.#inMemory.keys());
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
  read<T>(key: string, isValid: Validator<T>): T | null {
    const raw = this.get(key);
    try {
      return raw === null ? null : parseItem(raw, isValid);
    } catch {
      return null;
    }
  }

  /** Stores an item, but never over one that this version cannot read. */
  write<T extends object>(key: string, value: T, isValid: Validator<T>): boolean {
    try {
      const stored = this.#storage().getItem(PREFIX + key);
      if (stored !== null) parseItem(stored, isValid);
    } catch (error) {
      if (error instanceof InputError) {
        this.#unreadable.set(key, this.#storage().getItem(PREFIX + key) ?? '');
        this.keepInMemory(key, formatItem(value));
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
