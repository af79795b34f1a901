// The player's own quests, one item each.
import type { Quest } from '../engine/quest.ts';
import { InputError } from '../quest/input-error.ts';
import { formatItem, parseItem, parseOrNull } from './item-format.ts';
import type { LocalStore } from './local-store.ts';
import { randomId } from './random-id.ts';
import { historyKeyOf } from './save-format.ts';
import { SAVE_PREFIX, SaveSlot } from './saves.ts';

export const DRAFT_PREFIX = 'draft:';

/** Why a draft was made from another quest: it is a built-in one's copy, or the original had changed elsewhere. */
export type CopyKind = 'built-in' | 'conflict';

export interface Draft {
  readonly text: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly edited: number;
  readonly copy?: CopyKind;
}

export interface ListedDraft extends Draft {
  readonly id: string;
  /** False while its latest text is only in memory. */
  readonly saved: boolean;
}

export interface UnreadableDraft {
  readonly id: string;
  readonly raw: string;
  /** Completes "It did not open because...". */
  readonly why: string;
}

export function isDraft(item: Record<string, unknown>): item is Record<string, unknown> & Draft {
  return typeof item.text === 'string' && typeof item.edited === 'number';
}

/** The latest first. */
export function listDrafts(store: LocalStore): { drafts: ListedDraft[]; unreadable: UnreadableDraft[] } {
  const drafts: ListedDraft[] = [];
  const unreadable: UnreadableDraft[] = [];
  for (const key of store.keys(DRAFT_PREFIX)) {
    const [id, raw] = [key.slice(DRAFT_PREFIX.length), store.get(key) ?? ''];
    try {
      const { text, edited, copy } = parseItem(raw, isDraft);
      drafts.push({ id, text, edited, copy, saved: !store.isUnsaved(key) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.push({ id, raw, why: error.message });
    }
  }
  return { drafts: drafts.sort((a, b) => b.edited - a.edited), unreadable };
}

/** Everything that decides how a quest plays, as one string. It leaves out wording and looks. */
export function rulesOf({ moves, wait, omens, cheats, ring, seed, passages, areas }: Quest): string {
  // Saves are named after this, so it stays as it was for a quest without the Ring or pairs of its own.
  const later = [...(ring > 0 ? [ring] : []), ...(passages ? [passages] : [])];
  return JSON.stringify([moves, wait, omens, cheats, seed, areas.map(({ rows }) => rows), ...later]);
}

/** A few letters and digits that stand for a text. Stored names hold these, so they never change. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** What a draft's games are saved under. It changes with the rules and the maps, since old moves would not fit them. */
export function gameNameOf(id: string, quest: Quest): string {
  return `own-${id}-${shortHash(rulesOf(quest))}`;
}

/** The id of the draft that a game's name belongs to, if it belongs to one. */
export function draftIdOf(name: string): string | undefined {
  return /^own-([^-]+)-/.exec(name)?.[1];
}

/** Removes the games that were saved for a draft's other versions. Returns whether one of them was unfinished. */
export function removeOutdatedSaves(store: LocalStore, id: string, quest: Quest): boolean {
  const current = SAVE_PREFIX + gameNameOf(id, quest);
  const keys = new Set(store.keys(`${SAVE_PREFIX}own-${id}-`).map(historyKeyOf));
  const outdated = [...keys]
    .filter((key) => key.replace(/\+*$/, '') !== current)
    .map((key) => new SaveSlot(store, key));
  const unfinished = outdated.some(({ unfinishedTurn }) => unfinishedTurn !== null);
  for (const slot of outdated) slot.clear();
  return unfinished;
}

/** Removes a draft with its saved games and results. Returns the function that puts them back. */
export function deleteDraft(store: LocalStore, id: string): () => void {
  const removed = store.entries().filter(([key]) => key === DRAFT_PREFIX + id || key.includes(`:own-${id}-`));
  for (const [key] of removed) store.remove(key);
  return () => {
    for (const [key, raw] of removed) if (store.get(key) === null) store.put(key, raw);
  };
}

/** Where one tab keeps the draft that it is editing. */
export class DraftSlot {
  readonly #store: LocalStore;
  #id: string;
  /** The item as this tab last saw it. */
  #lastSeen: string | null;

  constructor(store: LocalStore, id = randomId()) {
    this.#store = store;
    this.#id = id;
    this.#lastSeen = store.get(DRAFT_PREFIX + id);
  }

  get id(): string {
    return this.#id;
  }

  /** Whether something else, such as another tab or an import, has written here since. */
  get stale(): boolean {
    const key = DRAFT_PREFIX + this.#id;
    return ![null, this.#lastSeen].includes(this.#store.get(key)) || this.#store.isOvertaken(key);
  }

  /** The stored text, unless it is missing or unreadable. */
  load(): string | undefined {
    return this.#store.read(DRAFT_PREFIX + this.#id, isDraft)?.text;
  }

  /** A stale slot leaves the newer draft alone, and goes on as a copy. A copy stays marked as one. */
  write(changed: Draft): void {
    const { stale } = this;
    const copy = stale ? 'conflict' : (changed.copy ?? parseOrNull(this.#lastSeen, isDraft)?.copy);
    const draft = { ...changed, copy };
    if (stale) {
      if (this.#store.isOvertaken(DRAFT_PREFIX + this.#id)) this.#store.dropUnsaved(DRAFT_PREFIX + this.#id);
      this.#id = randomId();
    }
    this.#lastSeen = formatItem(draft);
    this.#store.write(DRAFT_PREFIX + this.#id, draft, isDraft);
  }
}
