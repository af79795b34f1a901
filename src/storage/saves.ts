import { attemptOf, encodeMoves, type OnProgress, playAttempt } from '../game/attempt.ts';
import type { Game } from '../game/game.ts';
import { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { type LoadedQuest, loadQuest, refOf } from '../quest/load.ts';
import { formatItem, parseItem } from './item-format.ts';
import type { LocalStore } from './local-store.ts';
import { randomId } from './random-id.ts';
import {
  isRecentMoves,
  isSavedHistory,
  type RecentMoves,
  recentKeyOf,
  type SavedAttempt,
  type SavedHistory,
} from './save-format.ts';

export const SAVE_PREFIX = 'save:';

/** With more recent moves than this, the whole history is written again. */
const MAX_RECENT_MOVES = 512;

export interface Save {
  readonly history: History;
  /** What its results are kept under, if they are. */
  readonly name: string | null;
  /** Whether a restart rolls the same dice. */
  readonly keepSeed: boolean;
}

/** Plays the attempts one after another, and reports progress through all of them. */
async function playAttempts(
  loaded: LoadedQuest,
  attempts: readonly SavedAttempt[],
  stamp: string,
  onProgress?: OnProgress,
): Promise<Game[]> {
  const total = attempts.reduce((sum, { moves }) => sum + moves.length, 0);
  const games: Game[] = [];
  let done = 0;
  for (const attempt of attempts) {
    const { key = `${stamp}-${games.length}`, moves } = attempt;
    const game = await playAttempt(loaded, attempt, key, (part) => onProgress?.((done + part * moves.length) / total));
    // A win that was saved without a key has been counted already.
    games.push(attempt.key === undefined && game.state.status === 'won' ? game.copy(null) : game);
    done += moves.length;
  }
  return games;
}

/** Where one game is saved. */
export class SaveSlot {
  readonly key: string;
  readonly #recentKey: string;
  readonly #store: LocalStore;
  /** The recent moves as this tab last saw them. Any others mean that another tab has played since. */
  #lastSeen: string | null;
  /** What this slot last wrote as the whole history. `keep` counts the current game's moves that are still as written. */
  #written: { history: History; games: number; game: Game; stamp: string; keep: number } | null = null;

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
    const { stamp, quest, name, keepSeed, attempts, current } = parseItem(raw, isSavedHistory);
    const lastSeen = this.#lastSeen === null ? null : parseItem(this.#lastSeen, isRecentMoves);
    // The history is written first, so recent moves with another stamp are older than it.
    const recent = lastSeen?.stamp === stamp ? lastSeen : null;
    const attempt = attempts[current] as SavedAttempt;
    const latest = recent
      ? { ...attempt, assists: recent.assists, moves: attempt.moves.slice(0, recent.keep) + recent.moves }
      : attempt;
    try {
      const loaded = reworded ?? (await loadQuest(quest));
      const games = await playAttempts(loaded, attempts.with(current, latest), stamp, onProgress);
      for (const undone of games.slice(current + 1)) undone.seek(0);
      if (recent) games[current]?.seek(recent.cursor);
      return { history: new History(games, current), name, keepSeed: keepSeed === true };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`it is damaged (${error.message.replace(/\.$/, '')})`);
    }
  }

  /** To be called after every change to the history. */
  write({ history, name, keepSeed }: Save): void {
    const { game, games, current } = history;
    const played = game.actions.length;
    let written = this.#written;
    // A new action is always the last, so only that one can differ from what was written.
    if (written && game.cursor === played) written.keep = Math.max(0, Math.min(written.keep, played - 1));
    if (
      written?.history !== history ||
      written.games !== games.length ||
      written.game !== game ||
      played - written.keep > MAX_RECENT_MOVES
    ) {
      written = { history, games: games.length, game, stamp: randomId(), keep: played };
      const attempts = games.map((each) => ({ ...attemptOf(each), key: each.key }));
      const item: SavedHistory = { stamp: written.stamp, quest: refOf(game), name, keepSeed, attempts, current };
      this.#store.put(this.key, formatItem(item));
    }
    this.#written = written;
    const recent: RecentMoves = {
      stamp: written.stamp,
      seed: game.seed,
      keep: written.keep,
      moves: encodeMoves(game.actions.slice(written.keep)),
      assists: [...game.assists],
      cursor: game.cursor,
      turn: game.position.turn,
      status: game.state.status,
      played: Date.now(),
    };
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
