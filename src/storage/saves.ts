import { type Attempt, attemptOf, encodeMoves, playAttempt } from '../game/attempt.ts';
import { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { loadQuest, refOf } from '../quest/load.ts';
import { formatItem, type LocalStore, parseItem } from './local-store.ts';
import { isRecentMoves, isSavedHistory, type RecentMoves, recentKeyOf, type SavedHistory } from './save-format.ts';

/** With more recent moves than this, the whole history is written again. */
const MAX_RECENT_MOVES = 512;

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
  readonly #store: LocalStore;
  /** The recent moves as this tab last saw them. Any others mean that another tab has played since. */
  #lastSeen: string | null;
  /** What this slot last wrote as the whole history. `keep` counts the current game's moves that are still as written. */
  #written: { history: History; games: number; current: number; stamp: string; keep: number } | null = null;

  constructor(store: LocalStore, key: string) {
    this.#store = store;
    this.key = key;
    this.#lastSeen = store.get(recentKeyOf(key));
  }

  /** Where a name's game is saved. A save that would not open is left as it is, and the next one's key gains a `+`. */
  static for(store: LocalStore, name: string): SaveSlot {
    let key = `save:${name}`;
    while (store.get(`${key}+`) !== null) key += '+';
    return new SaveSlot(store, key);
  }

  /** Whether it belongs to one tab, and is not a quest's saved game. */
  get inTab(): boolean {
    return !this.key.startsWith('save:');
  }

  /** The slot to use when this one's save will not open. */
  next(): SaveSlot {
    return new SaveSlot(this.#store, `${this.key}+`);
  }

  /** The turn of the game saved here, if it is begun and unfinished, without playing it through. */
  get unfinishedTurn(): number | null {
    const recent = this.#store.read(recentKeyOf(this.key), isRecentMoves);
    return recent?.status === 'playing' && recent.turn > 0 ? recent.turn : null;
  }

  /** Whether something else, such as another tab or an import, has written here since. */
  get stale(): boolean {
    return this.#store.get(recentKeyOf(this.key)) !== this.#lastSeen;
  }

  /** All or nothing: rejects with an InputError if any part cannot be played. */
  async load(): Promise<Save | null> {
    const raw = this.#store.get(this.key);
    if (raw === null) return null;
    const { stamp, quest, name, keepSeed, attempts, current } = parseItem(raw, isSavedHistory);
    const lastSeen = this.#lastSeen === null ? null : parseItem(this.#lastSeen, isRecentMoves);
    // The history is written first, so recent moves with another stamp are older than it.
    const recent = lastSeen?.stamp === stamp ? lastSeen : null;
    const attempt = attempts[current] as Attempt;
    const latest = recent ? { ...recent, moves: attempt.moves.slice(0, recent.keep) + recent.moves } : attempt;
    try {
      const loaded = await loadQuest(quest);
      const games = attempts.with(current, latest).map((each) => playAttempt(loaded, each));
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
    let stored = true;
    if (
      written?.history !== history ||
      written.games !== games.length ||
      written.current !== current ||
      played - written.keep > MAX_RECENT_MOVES
    ) {
      written = { history, games: games.length, current, stamp: Math.random().toString(36).slice(2), keep: played };
      const attempts = games.map((each) => attemptOf(each));
      const item: SavedHistory = { stamp: written.stamp, quest: refOf(game), name, keepSeed, attempts, current };
      stored = this.#store.put(this.key, formatItem(item));
    }
    this.#written = stored ? written : null;
    const recent: RecentMoves = {
      stamp: written.stamp,
      seed: game.seed,
      keep: written.keep,
      moves: encodeMoves(game.actions.slice(written.keep)),
      assists: [...game.assists],
      cursor: game.cursor,
      turn: game.position.turn,
      status: game.state.status,
    };
    this.#lastSeen = formatItem(recent);
    // Without their history, these moves would only spoil the older save.
    if (stored) this.#store.put(recentKeyOf(this.key), this.#lastSeen);
    else this.#store.keepInMemory(recentKeyOf(this.key), this.#lastSeen);
  }

  /** Copies it, unread, to where an export will find it and nothing will write over it. */
  keepCopyIn(store: LocalStore): void {
    const kept = `kept:${store.keys('kept:').length}`;
    for (const [from, to] of [
      [this.key, kept],
      [recentKeyOf(this.key), recentKeyOf(kept)],
    ] as const) {
      const raw = this.#store.get(from);
      if (raw !== null) store.put(to, raw);
    }
  }

  clear(): void {
    this.#store.remove(this.key);
    this.#store.remove(recentKeyOf(this.key));
  }
}

/** Whether the game that is saved under a name is begun and not over. */
export function hasUnfinishedGame(store: LocalStore, name: string): boolean {
  return SaveSlot.for(store, name).unfinishedTurn !== null;
}
