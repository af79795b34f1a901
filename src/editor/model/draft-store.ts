import type { Stores } from '../../session/stores.ts';
import { type CopyKind, DraftSlot, deleteDraft, listDrafts } from '../../storage/drafts.ts';
import { normalizeNewlines } from './parsed-text.ts';
import type { QuestDocument } from './quest-document.ts';
import { loadHistory, storeHistory } from './stored-history.ts';

/** It can be won as it stands, so that the first thing an author sees is not an error. */
export const BLANK_QUEST = `[Map]
look: shire
...........
...........
...........
...........
.H.......>.
...........
...........
...........
...........
`;

/** In characters. Storing a longer text takes much of a frame, so its changes wait, for `SAVE_DELAY_MS` at most. */
export const LONG_DRAFT = 50_000;
export const SAVE_DELAY_MS = 100;

/** How My quests marks a copy. */
export const COPY_LABELS: Readonly<Record<CopyKind, string>> = {
  'built-in': 'Copy of a built-in quest',
  conflict: 'Copy, made when the original changed elsewhere',
};

export const UNDO_LASTS = 'It can be brought back until this page is closed or reloaded.';

/** A draft that was deleted in this tab, and can still be brought back. */
export interface DeletedDraft {
  readonly title: string;
  restore(): void;
}

/** Loads drafts into the document, and saves its changes. Call `flush` before the page goes, or its drafts are listed. */
export class DraftStore {
  /** Called when a save begins to wait, and when one is made. Saving as a copy changes `id`. */
  onSaveState: (isWaiting: boolean) => void = () => {};
  /** By id. They are kept in memory, so that deleting one really makes room in the browser's storage. */
  readonly deleted = new Map<string, DeletedDraft>();
  readonly #stores: Stores;
  readonly #doc: QuestDocument;
  #slot: DraftSlot | null = null;
  /** Set while a save is waiting. */
  #saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(stores: Stores, doc: QuestDocument) {
    this.#stores = stores;
    this.#doc = doc;
    doc.subscribe((change) => (change === 'edited' || change === 'typed') && this.#saveSoon());
  }

  get id(): string | undefined {
    return this.#slot?.id;
  }

  /** Opens this tab's draft, or else the one from before a reload, or else the latest, or else a blank one. */
  resume(beforeReload?: string): void {
    this.flush();
    if (this.#slot && !this.#slot.stale) return;
    const id = this.id ?? beforeReload ?? listDrafts(this.#stores.device).drafts[0]?.id;
    if (id === undefined) this.startNew(BLANK_QUEST);
    else this.open(id);
  }

  /** A new quest is not stored until its first change. */
  startNew(text: string): void {
    this.flush();
    this.#slot = new DraftSlot(this.#stores.device);
    this.#doc.open(normalizeNewlines(text));
  }

  copyBuiltIn(text: string): void {
    this.startNew(text);
    this.save('built-in');
  }

  open(id: string): void {
    this.flush();
    const slot = new DraftSlot(this.#stores.device, id);
    const text = slot.load();
    if (text === undefined) {
      this.startNew(BLANK_QUEST);
      return;
    }
    // Choosing the quest that is already open must not clear its undo history.
    const isOpen = id === this.id && text === this.#doc.text;
    this.#slot = slot;
    if (isOpen) return;
    const current = normalizeNewlines(text);
    this.#doc.open(current, loadHistory(this.#stores.tab, id, current));
  }

  /** Keeps the undo history for a reload. It is too slow for every change, so call it when the page is hidden. */
  keepHistory(): void {
    this.flush();
    if (this.#slot) storeHistory(this.#stores.tab, this.#slot.id, this.#doc.history);
  }

  delete(id: string, title: string): void {
    this.flush();
    const putBack = deleteDraft(this.#stores.device, id);
    const wasOpen = id === this.id;
    if (wasOpen) this.startNew(BLANK_QUEST);
    const restore = (): void => {
      if (!this.deleted.delete(id)) return;
      putBack();
      if (wasOpen) this.open(id);
    };
    this.deleted.set(id, { title, restore });
  }

  /** Makes a waiting save now. */
  flush(): void {
    if (this.#saveTimer !== undefined) this.save();
  }

  save(copy?: CopyKind): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    if (!this.#slot) return;
    if (this.#slot.stale) {
      this.#stores.warn('This quest was changed in another tab, so your changes here are saved as a copy of it.');
    }
    this.#slot.write({ text: this.#doc.text, edited: Date.now(), copy });
    this.onSaveState(false);
  }

  #saveSoon(): void {
    if (this.#doc.text.length <= LONG_DRAFT) this.save();
    else if (this.#saveTimer === undefined) {
      this.#saveTimer = setTimeout(() => this.save(), SAVE_DELAY_MS);
      this.onSaveState(true);
    }
  }
}
