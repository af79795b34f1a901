// Reads an exported file, and works out what importing it would change.
import { isObject } from '../game/attempt.ts';
import { InputError } from '../quest/input-error.ts';
import { DRAFT_PREFIX, isDraft } from './drafts.ts';
import { FORMAT } from './export-all.ts';
import { parseItem, parseOrNull } from './item-format.ts';
import type { LocalStore } from './local-store.ts';
import { DRAFT_PACK_PREFIX, isNamedPack, PACK_PREFIX } from './packs.ts';
import { mergeResults, RESULT_PREFIX } from './results.ts';
import { BEST_RUN_KEY, mergeBestRuns } from './runs.ts';
import { historyKeyOf, isRecentMoves, recentKeyOf } from './save-format.ts';

interface Backup {
  readonly format: typeof FORMAT;
  readonly items: Readonly<Record<string, string>>;
}

function isBackup(file: Record<string, unknown>): file is Record<string, unknown> & Backup {
  return (
    file.format === FORMAT && isObject(file.items) && Object.values(file.items).every((raw) => typeof raw === 'string')
  );
}

/** A save, a draft or another item that both the file and this device hold, in different versions. */
export interface Conflict {
  readonly key: string;
  /** Null if neither version says when it was written. */
  readonly newer: 'here' | 'file' | null;
}

export interface Import {
  /** Results are never among these, since they are merged. */
  readonly conflicts: readonly Conflict[];
  /** Takes all that is new, and of the conflicts only those whose keys are given. Returns whether all of it was stored. */
  apply(replace: readonly string[]): boolean;
  /** Takes only the results, from which stars and streaks are worked out. */
  applyResults(): boolean;
}

type Lookup = (key: string) => string | null | undefined;

/** Zero if the item does not say. Such an item is from a release that was older than any that does. */
function timeOf(lookUp: Lookup, key: string): number {
  if (key.startsWith(DRAFT_PREFIX)) return parseOrNull(lookUp(key), isDraft)?.edited ?? 0;
  if (key.startsWith(PACK_PREFIX) || key.startsWith(DRAFT_PACK_PREFIX))
    return parseOrNull(lookUp(key), isNamedPack)?.edited ?? 0;
  return parseOrNull(lookUp(recentKeyOf(key)), isRecentMoves)?.played ?? 0;
}

/** Only results have one. */
function mergerOf(key: string): typeof mergeResults | null {
  if (key === BEST_RUN_KEY) return mergeBestRuns;
  return key.startsWith(RESULT_PREFIX) ? mergeResults : null;
}

function readBackup(text: string): Map<string, string> {
  if (!text.includes(`"${FORMAT}"`)) throw new InputError('That file is not an export from Ring & Fountain.');
  try {
    return new Map(Object.entries(parseItem(text.replace(/^\uFEFF/, ''), isBackup).items));
  } catch (error) {
    throw new InputError(`That file was not imported, because ${(error as Error).message}.`);
  }
}

/** Checks a file and says what importing it would do. Throws an InputError, having changed nothing. */
export function planImport(store: LocalStore, text: string): Import {
  const items = readBackup(text);
  // In order, so that a save's history comes before its recent moves.
  const keys = [...items.keys()].sort();
  const merged = (key: string): string | null => mergerOf(key)?.(store.get(key) ?? '', items.get(key) ?? '') ?? null;
  const differing = (): Set<string> =>
    new Set(keys.filter((key) => ![null, items.get(key)].includes(store.get(key)) && !merged(key)).map(historyKeyOf));

  const take = (wanted: readonly string[], replace: readonly string[]): boolean => {
    // Worked out again, since another tab may have saved while the player was deciding.
    const kept = differing();
    for (const key of replace) kept.delete(key);
    const taken = wanted.filter((key) => !kept.has(historyKeyOf(key)));
    for (const key of taken) {
      const after = key === historyKeyOf(key) ? undefined : historyKeyOf(key);
      store.put(key, merged(key) ?? (items.get(key) as string), { after });
    }
    return !taken.some((key) => store.isUnsaved(key));
  };
  const conflicts = [...differing()].map((key): Conflict => {
    const lead = timeOf((each) => items.get(each), key) - timeOf((each) => store.get(each), key);
    return { key, newer: lead === 0 ? null : lead > 0 ? 'file' : 'here' };
  });
  const results = keys.filter(mergerOf);
  return { conflicts, apply: (replace) => take(keys, replace), applyResults: () => take(results, []) };
}
