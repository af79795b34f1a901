// A stored item is a JSON object with a version.
import { isObject } from '../game/attempt.ts';
import { InputError } from '../quest/input-error.ts';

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

/** Null for an item that is missing or unreadable. */
export function parseOrNull<T>(raw: string | null | undefined, isValid: Validator<T>): T | null {
  try {
    return typeof raw === 'string' ? parseItem(raw, isValid) : null;
  } catch {
    return null;
  }
}

export function formatItem(value: object): string {
  return JSON.stringify({ ...value, version: VERSION });
}
