// The packs that have been opened, the pars found for their quests, and the packs that the player is making.
import type { Validator } from './item-format.ts';
import { KEEP_OURS, type LocalStore } from './local-store.ts';

export const PACK_PREFIX = 'pack:';
export const DRAFT_PACK_PREFIX = 'draft-pack:';
export const PAR_PREFIX = 'par:';

/** What both kinds of pack have. */
export interface NamedPack {
  readonly name: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly edited: number;
}

export interface StoredPack extends NamedPack {
  readonly text: string;
}

export interface DraftPack extends NamedPack {
  /** The ids of its quests under My quests, in playing order. */
  readonly drafts: readonly string[];
}

/** What the solver found for a quest of a pack. */
export interface StoredPar {
  readonly result: 'winnable' | 'unwinnable' | 'unknown';
  readonly par: number | null;
  /** The seed that it holds for. */
  readonly seed: string;
}

type Item = Record<string, unknown>;
export type Listed<T> = T & { readonly id: string };

export function isNamedPack(item: Item): item is Item & NamedPack {
  return typeof item.name === 'string' && typeof item.edited === 'number';
}

export function isStoredPack(item: Item): item is Item & StoredPack {
  return isNamedPack(item) && typeof item.text === 'string';
}

export function isDraftPack(item: Item): item is Item & DraftPack {
  return isNamedPack(item) && Array.isArray(item.drafts) && item.drafts.every((id) => typeof id === 'string');
}

export function isStoredPar(item: Item): item is Item & StoredPar {
  const { result, par, seed } = item;
  const isResult = result === 'winnable' || result === 'unwinnable' || result === 'unknown';
  return isResult && (par === null || Number.isInteger(par)) && typeof seed === 'string';
}

function list<T extends NamedPack>(store: LocalStore, prefix: string, isValid: Validator<T>): Listed<T>[] {
  const found = store.keys(prefix).flatMap((key) => {
    const item = store.read(key, isValid);
    return item ? [{ ...item, id: key.slice(prefix.length) }] : [];
  });
  return found.sort((a, b) => b.edited - a.edited);
}

/** The latest first. */
export function listPacks(store: LocalStore): Listed<StoredPack>[] {
  return list<StoredPack>(store, PACK_PREFIX, isStoredPack);
}

export function storePack(store: LocalStore, id: string, name: string, text: string): void {
  // The same text keeps its date, or two devices would differ over a pack that both hold.
  if (store.read(PACK_PREFIX + id, isStoredPack)?.text === text) return;
  store.write<StoredPack>(PACK_PREFIX + id, { name, text, edited: Date.now() }, isStoredPack, KEEP_OURS);
}

/** The latest first. */
export function listDraftPacks(store: LocalStore): Listed<DraftPack>[] {
  return list<DraftPack>(store, DRAFT_PACK_PREFIX, isDraftPack);
}

export function storeDraftPack(store: LocalStore, id: string, { name, drafts }: Omit<DraftPack, 'edited'>): void {
  store.write<DraftPack>(DRAFT_PACK_PREFIX + id, { name, drafts, edited: Date.now() }, isDraftPack, KEEP_OURS);
}

/** Removes a pack of either kind, and leaves its quests' drafts, games and results. Returns what puts it back. */
export function removePack(store: LocalStore, key: string): () => void {
  const raw = store.get(key);
  store.remove(key);
  return () => raw !== null && store.get(key) === null && store.put(key, raw);
}

/** The kind of name that the games of a pack's quests are kept under. */
export function isPackGame(name: string): boolean {
  return name.startsWith('pack-');
}
