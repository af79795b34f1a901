import type { OnProgress } from '../game/attempt.ts';
import type { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { type LoadedQuest, loadQuest, refOf } from '../quest/load.ts';
import { formatItem, parseItem } from './item-format.ts';
import type { LocalStore } from './local-store.ts';
import { randomId } from './random-id.ts';
import { catchUp, recentMovesOf, type Written } from './recent-moves.ts';
import { restoreHistory } from './restore-history.ts';
import {
  checkOf,
  isRecentMoves,
  isSavedHistory,
  type RecentMoves,
  recentKeyOf,
  type SavedHistory,
} from './save-format.ts';

export const SAVE_PREFIX = 'save:';

export interface Save {
  readonly history: History;
  /** What its results are kept under, if they are. */
  readonly name: string | null;
  /** Whether a restart rolls the same dice. */
  readonly keepSeed: boolean;
}

/** Where one game is saved. */
export class SaveSlot {
  readonly key: string;
  readonly #recentKey: string;
  readonly #store: LocalStore;
  /** The recent moves as this tab last saw them. Any others mean that another tab has played since. */
  #lastSeen: string | null;
  #written: Written | null = null;

  constructor(store: LocalStore, key: string) {
    this.#store = store;
    this.key = key;
    this.#recentKey = recentKeyOf(key);
    this.#lastSeen = store.get(this.#recentKey);
  }

  /** Where a name's game is saved. A save that would not open is left as it is, and the next one's key gains a `+`. */
  static for(store: LocalStore, name: string): SaveSlot {
    let key = SAVE_PREFIX + name;
    while (store.get(`${key}+`) !== null) key += '+';
    return new SaveSlot(store, key);
  }

  /** Whether it belongs to one tab, and is not a quest's saved game. */
  get inTab(): boolean {
    return !this.key.startsWith(SAVE_PREFIX);
  }

  /** The slot to use when this one's save will not open. */
  next(): SaveSlot {
    return new SaveSlot(this.#store, `${this.key}+`);
  }

  /** Where the game that is saved here stands, without playing it through. */
  get standing(): Pick<RecentMoves, 'status' | 'turn' | 'stamp'> | null {
    return this.#store.read(this.#recentKey, isRecentMoves);
  }

  /** The turn of the game saved here, if it is begun and unfinished. */
  get unfinishedTurn(): number | null {
    const { standing } = this;
    return standing?.status === 'playing' && standing.turn > 0 ? standing.turn : null;
  }

  /** Whether something else, such as another tab or an import, has written here since. */
  get stale(): boolean {
    return this.#store.get(this.#recentKey) !== this.#lastSeen || this.#store.isOvertaken(this.#recentKey);
  }

  /**
   * All or nothing: rejects with an InputError if any part cannot be played. `reworded` replaces the saved quest, and
   * must have the same maps and rules.
   */
  async load(onProgress?: OnProgress, reworded?: LoadedQuest): Promise<Save | null> {
    const raw = this.#store.get(this.key);
    if (raw === null) return null;
    const saved = parseItem(raw, isSavedHistory);
    const lastSeen = this.#lastSeen === null ? null : parseItem(this.#lastSeen, isRecentMoves);
    // The history is written first, so recent moves with another stamp are older than it.
    const recent = lastSeen?.stamp === saved.stamp ? lastSeen : null;
    try {
      const history = await restoreHistory(reworded ?? (await loadQuest(saved.quest)), saved, recent, onProgress);
      return { history, name: saved.name, keepSeed: saved.keepSeed === true };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`it is damaged (${error.message.replace(/\.$/, '')})`);
    }
  }

  /** To be called after every change to the history. */
  write(save: Save): void {
    const recent = (this.#written && catchUp(this.#written, save.history)) ?? recentMovesOf(this.#writeWhole(save));
    this.#putRecent(formatItem(recent));
  }

  /** Copies it, unread, over another slot. */
  copyTo(other: SaveSlot): void {
    const [history, recent] = [this.#store.get(this.key), this.#store.get(this.#recentKey)];
    if (history !== null) other.#store.put(other.key, history);
    if (recent !== null) other.#putRecent(recent);
  }

  /** Gives up whatever could not be stored here yet, and leaves what is stored. */
  dropUnsaved(): void {
    for (const key of [this.#recentKey, this.key]) this.#store.dropUnsaved(key);
  }

  clear(): void {
    for (const key of [this.#recentKey, this.key]) this.#store.remove(key);
  }

  #writeWhole({ history, name, keepSeed }: Save): Written {
    const { game, current, length } = history;
    const [stamp, quest, attempts] = [randomId(), refOf(game), history.attempts()];
    const item: SavedHistory = { stamp, quest, name, keepSeed, attempts, current, check: checkOf(quest, attempts) };
    this.#store.put(this.key, formatItem(item));
    this.#written = { history, stamp, base: current, keep: game.actions.length, game, games: length };
    return this.#written;
  }

  #putRecent(raw: string): void {
    this.#lastSeen = raw;
    // Without their history, these moves would only spoil the older save.
    this.#store.put(this.#recentKey, raw, { after: this.key });
  }
}

/** A slot where an export will find what is copied there, and nothing will write over it. */
export function newKeptSlot(store: LocalStore): SaveSlot {
  return new SaveSlot(store, `kept:${randomId()}`);
}
