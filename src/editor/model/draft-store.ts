import type { Stores } from '../../session/autosave.ts';
import { DraftSlot, listDrafts } from '../../storage/drafts.ts';
import { normalizeNewlines } from './parsed-text.ts';
import type { QuestDocument } from './quest-document.ts';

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

/** Loads drafts into the document, and saves it. Every change is stored at once, so closing the tab loses nothing. */
export class DraftStore {
  readonly #stores: Stores;
  readonly #doc: QuestDocument;
  #slot: DraftSlot | null = null;

  constructor(stores: Stores, doc: QuestDocument) {
    this.#stores = stores;
    this.#doc = doc;
    doc.subscribe((change) => (change === 'edited' || change === 'typed') && this.save());
  }

  get id(): string | undefined {
    return this.#slot?.id;
  }

  /** Opens this tab's draft, or else the latest, or else a blank one. */
  resume(): void {
    if (this.#slot && !this.#slot.stale) return;
    const id = this.id ?? listDrafts(this.#stores.device).drafts[0]?.id;
    if (id === undefined) this.startNew(BLANK_QUEST);
    else this.open(id);
  }

  /** A new quest is not stored until its first change. */
  startNew(text: string): void {
    this.#slot = new DraftSlot(this.#stores.device);
    this.#doc.open(normalizeNewlines(text));
  }

  open(id: string): void {
    const slot = new DraftSlot(this.#stores.device, id);
    const text = slot.load();
    if (text === undefined) {
      this.startNew(BLANK_QUEST);
      return;
    }
    // Choosing the quest that is already open must not clear its undo history.
    const isOpen = id === this.id && text === this.#doc.text;
    this.#slot = slot;
    if (!isOpen) this.#doc.open(normalizeNewlines(text));
  }

  save(): void {
    if (!this.#slot) return;
    if (this.#slot.stale) {
      this.#stores.warn('This quest was changed in another tab, so your changes here are saved as a copy of it.');
    }
    this.#slot.write({ text: this.#doc.text, edited: Date.now() });
  }
}
