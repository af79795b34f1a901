import type { Stores } from '../session/autosave.ts';
import { DraftSlot, listDrafts } from '../storage/drafts.ts';
import type { Manuscript } from './manuscript.ts';
import { withPlainLines } from './source.ts';

/** It can be won as it stands, so that the first thing an author sees is not an error. */
export const BLANK = `[Map]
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

/** Which draft the manuscript is. Every change is stored at once, so closing the tab loses nothing. */
export class Desk {
  readonly #store: Stores;
  readonly #manuscript: Manuscript;
  #slot: DraftSlot | null = null;

  constructor(store: Stores, manuscript: Manuscript) {
    this.#store = store;
    this.#manuscript = manuscript;
    manuscript.subscribe((revision) => (revision === 'edited' || revision === 'typed') && this.save());
  }

  get id(): string | undefined {
    return this.#slot?.id;
  }

  /** Goes on with this tab's draft, or else the latest, or else a blank one. */
  resume(): void {
    if (this.#slot && !this.#slot.stale) return;
    const id = this.id ?? listDrafts(this.#store.device).drafts[0]?.id;
    if (id === undefined) this.begin(BLANK);
    else this.open(id);
  }

  /** A new quest, which joins the list with its first change. */
  begin(text: string): void {
    this.#slot = new DraftSlot(this.#store.device);
    this.#manuscript.open(withPlainLines(text));
  }

  open(id: string): void {
    const slot = new DraftSlot(this.#store.device, id);
    const text = slot.load();
    if (text === undefined) {
      this.begin(BLANK);
      return;
    }
    // Choosing the quest that is already open must not cost its undo history.
    const isOpen = id === this.id && text === this.#manuscript.text;
    this.#slot = slot;
    if (!isOpen) this.#manuscript.open(withPlainLines(text));
  }

  save(): void {
    if (!this.#slot) return;
    if (this.#slot.stale) {
      this.#store.warn('This quest was changed in another tab, so your changes here are saved as a copy of it.');
    }
    this.#slot.write({ text: this.#manuscript.text, edited: Date.now() });
  }
}
