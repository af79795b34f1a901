// Everything stored, as one file. Items travel as the text that was stored, so damaged and newer ones are kept too.
import { isObject } from '../game/attempt.ts';
import { InputError } from '../quest/input-error.ts';
import { isResult, mergeResults, RESULT } from './results.ts';
import { formatItem, parseItem, type Shelf } from './shelf.ts';

const FORMAT = 'ring-and-fountain';

interface Backup {
  readonly format: typeof FORMAT;
  readonly items: Readonly<Record<string, string>>;
}

function isBackup(file: Record<string, unknown>): file is Record<string, unknown> & Backup {
  return (
    file.format === FORMAT && isObject(file.items) && Object.values(file.items).every((raw) => typeof raw === 'string')
  );
}

export function exportAll(shelf: Shelf): string {
  return formatItem({ format: FORMAT, items: Object.fromEntries(shelf.entries()) });
}

export interface Import {
  /** The keys that hold something else now, and would be replaced. Results are merged instead. */
  readonly replaces: readonly string[];
  /** Returns whether all of it was stored. */
  apply(): boolean;
}

function merged(shelf: Shelf, key: string, raw: string): string | null {
  const ours = key.startsWith(RESULT) ? shelf.read(key, isResult) : null;
  try {
    return ours && formatItem(mergeResults(ours, parseItem(raw, isResult)));
  } catch {
    return null;
  }
}

/** Checks a file and says what importing it would do. Throws an InputError, having changed nothing. */
export function planImport(shelf: Shelf, text: string): Import {
  if (!text.includes(`"${FORMAT}"`)) throw new InputError('That file is not an export from Ring & Fountain.');
  let items: [string, string][];
  try {
    items = Object.entries(parseItem(text.replace(/^\uFEFF/, ''), isBackup).items);
  } catch (error) {
    throw new InputError(`That file was not imported, because ${(error as Error).message}.`);
  }
  return {
    replaces: items
      .filter(([key, raw]) => ![null, raw].includes(shelf.get(key)) && !merged(shelf, key, raw))
      .map(([key]) => key),
    apply(): boolean {
      let stored = true;
      for (const [key, raw] of items) {
        // After one failure the rest is only held, so that no stored save gets the tail of another.
        if (stored) stored = shelf.put(key, merged(shelf, key, raw) ?? raw);
        else shelf.hold(key, merged(shelf, key, raw) ?? raw);
      }
      return stored;
    },
  };
}
