// A save is two items: the whole history, written rarely, and a short tail, written after every turn.
// So the ten-thousandth turn costs no more to save than the first.
import type { Status } from '../engine/state.ts';
import { type Attempt, attemptOf, isAttempt, isQuestRef, playAttempt, spell } from '../game/attempt.ts';
import { History } from '../game/history.ts';
import { InputError } from '../quest/input-error.ts';
import { loadQuest, type QuestRef, refOf } from '../quest/load.ts';
import { formatItem, type LocalStore, parseItem } from './local-store.ts';

const LONGEST_TAIL = 512;

export interface Save {
  readonly history: History;
  /** What its results are kept under, if they are. */
  readonly name: string | null;
  /** Whether a restart rolls the same dice. */
  readonly keepSeed: boolean;
}

interface Base {
  readonly stamp: string;
  readonly quest: QuestRef;
  readonly name: string | null;
  readonly keepSeed: boolean;
  readonly attempts: readonly Attempt[];
  readonly current: number;
}

/** The current attempt: the first `keep` moves of the base's, then these. */
interface Tail extends Attempt {
  readonly stamp: string;
  readonly keep: number;
  readonly cursor: number;
  readonly turn: number;
  readonly status: Status;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

function isBase(item: Record<string, unknown>): item is Record<string, unknown> & Base {
  const { stamp, quest, name, attempts, current } = item;
  const listed = Array.isArray(attempts) && attempts.every(isAttempt) && isCount(current) && current < attempts.length;
  return listed && typeof stamp === 'string' && isQuestRef(quest) && (name === null || typeof name === 'string');
}

function isTail(item: Record<string, unknown>): item is Record<string, unknown> & Tail {
  return [item.keep, item.cursor, item.turn].every(isCount) && typeof item.stamp === 'string' && isAttempt(item);
}

function tailKey(key: string): string {
  return `${key}:tail`;
}

export class SaveSlot {
  readonly key: string;
  readonly #store: LocalStore;
  /** The tail as this tab last saw it. Any other means that another tab has played since. */
  #seen: string | null;
  #base: { history: History; games: number; current: number; stamp: string; keep: number } | null = null;

  constructor(store: LocalStore, key: string) {
    this.#store = store;
    this.key = key;
    this.#seen = store.get(tailKey(key));
  }

  /** Where a name's game is saved. Each save that would not open was left as it is, and the next took a new key. */
  static for(store: LocalStore, name: string): SaveSlot {
    let key = `save:${name}`;
    while (store.get(`${key}+`) !== null) key += '+';
    return new SaveSlot(store, key);
  }

  /** Whether it belongs to one tab, and is not a quest's saved game. */
  get inTab(): boolean {
    return !this.key.startsWith('save:');
  }

  next(): SaveSlot {
    return new SaveSlot(this.#store, `${this.key}+`);
  }

  /** The turn of the game saved here, if it is begun and unfinished, without playing it through. */
  get unfinishedTurn(): number | null {
    const tail = this.#store.read(tailKey(this.key), isTail);
    return tail?.status === 'playing' && tail.turn > 0 ? tail.turn : null;
  }

  get stale(): boolean {
    return this.#store.get(tailKey(this.key)) !== this.#seen;
  }

  /** All or nothing: rejects with an InputError if any part cannot be played. */
  async load(): Promise<Save | null> {
    const raw = this.#store.get(this.key);
    if (raw === null) return null;
    const { stamp, quest, name, keepSeed, attempts, current } = parseItem(raw, isBase);
    const written = this.#seen === null ? null : parseItem(this.#seen, isTail);
    // The base is written first, so a tail with another stamp is older than it.
    const tail = written?.stamp === stamp ? written : null;
    const base = attempts[current] as Attempt;
    const latest = tail ? { ...tail, moves: base.moves.slice(0, tail.keep) + tail.moves } : base;
    try {
      const loaded = await loadQuest(quest);
      const games = attempts.with(current, latest).map((attempt) => playAttempt(loaded, attempt));
      for (const undone of games.slice(current + 1)) undone.seek(0);
      if (tail) games[current]?.seek(tail.cursor);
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
    let base = this.#base;
    // A new action is always the last, so only that one can differ from the base.
    if (base && game.cursor === played) base.keep = Math.max(0, Math.min(base.keep, played - 1));
    let stored = true;
    if (
      base?.history !== history ||
      base.games !== games.length ||
      base.current !== current ||
      played - base.keep > LONGEST_TAIL
    ) {
      base = { history, games: games.length, current, stamp: Math.random().toString(36).slice(2), keep: played };
      const attempts = games.map((each) => attemptOf(each));
      const item: Base = { stamp: base.stamp, quest: refOf(game), name, keepSeed, attempts, current };
      stored = this.#store.put(this.key, formatItem(item));
    }
    this.#base = stored ? base : null;
    const tail: Tail = {
      stamp: base.stamp,
      seed: game.seed,
      keep: base.keep,
      moves: spell(game.actions.slice(base.keep)),
      assists: [...game.assists],
      cursor: game.cursor,
      turn: game.position.turn,
      status: game.state.status,
    };
    this.#seen = formatItem(tail);
    // Without its base, this tail would only spoil the older save.
    if (stored) this.#store.put(tailKey(this.key), this.#seen);
    else this.#store.hold(tailKey(this.key), this.#seen);
  }

  /** Copies it, unread, to where an export will find it and nothing will write over it. */
  setAside(store: LocalStore): void {
    const kept = `kept:${store.keys('kept:').length}`;
    for (const [from, to] of [
      [this.key, kept],
      [tailKey(this.key), tailKey(kept)],
    ] as const) {
      const raw = this.#store.get(from);
      if (raw !== null) store.put(to, raw);
    }
  }

  clear(): void {
    this.#store.remove(this.key);
    this.#store.remove(tailKey(this.key));
  }
}
