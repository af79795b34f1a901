// Everything stored, as one file. Items are copied as the text that was stored, so damaged and newer ones are kept too.
import { isObject } from '../game/attempt.ts';
import { InputError } from '../quest/input-error.ts';
import { formatItem, type LocalStore, parseItem } from './local-store.ts';
import { isResult, mergeResults, RESULT_PREFIX } from './results.ts';
import { historyKeyOf } from './save-format.ts';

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

export function exportAll(store: LocalStore): string {
  return formatItem({ format: FORMAT, items: Object.fromEntries(store.entries()) });
}

export interface Import {
  /** The keys that hold something else now, and would be replaced. Results are merged instead. */
  readonly replaces: readonly string[];
  /** How many saves, drafts and settings those keys make up. */
  readonly replacedCount: number;
  /** Returns whether all of it was stored. */
  apply(): boolean;
}

function mergedResult(store: LocalStore, key: string, raw: string): string | null {
  const ours = key.startsWith(RESULT_PREFIX) ? store.read(key, isResult) : null;
  try {
    return ours && formatItem(mergeResults(ours, parseItem(raw, isResult)));
  } catch {
    return null;
  }
}

/** Checks a file and says what importing it would do. Throws an InputError, having changed nothing. */
export function planImport(store: LocalStore, text: string): Import {
  if (!text.includes(`"${FORMAT}"`)) throw new InputError('That file is not an export from Ring & Fountain.');
  let items: [string, string][];
  try {
    items = Object.entries(parseItem(text.replace(/^\uFEFF/, ''), isBackup).items);
  } catch (error) {
    throw new InputError(`That file was not imported, because ${(error as Error).message}.`);
  }
  const replaces = items
    .filter(([key, raw]) => ![null, raw].includes(store.get(key)) && !mergedResult(store, key, raw))
    .map(([key]) => key);
  return {
    replaces,
    replacedCount: new Set(replaces.map(historyKeyOf)).size,
    apply(): boolean {
      let stored = true;
      for (const [key, raw] of items) {
        // After one failure the rest stays in memory, so that no stored save gets another's recent moves.
        if (stored) stored = store.put(key, mergedResult(store, key, raw) ?? raw);
        else store.keepInMemory(key, mergedResult(store, key, raw) ?? raw);
      }
      return stored;
    },
  };
}
