import type { Action } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import { attemptOf, type KeyedAttempt, playShortAttempt } from './attempt.ts';
import { Game } from './game.ts';

/** A game, or an attempt that is played only when undo or redo comes to it. */
export type Entry = Game | KeyedAttempt;

function isHinted(entry: Entry): boolean {
  for (const assist of entry.assists) if (assist !== 'undo') return true;
  return false;
}

/** One game after another on the same quest, so that undo and redo can cross a restart. */
export class History {
  readonly #games: Entry[];
  #current: number;

  /** The current entry must be a game. */
  constructor(games: readonly Entry[], current: number = games.length - 1) {
    this.#games = [...games];
    this.#current = current;
  }

  get length(): number {
    return this.#games.length;
  }

  /** Every game, which means playing any that has not been played. */
  get games(): readonly Game[] {
    return this.#games.map((_, index) => this.at(index));
  }

  at(index: number): Game {
    const entry = this.#games[index] as Entry;
    if (entry instanceof Game) return entry;
    const game = playShortAttempt(this.game, entry);
    if (index > this.#current) game.seek(0);
    this.#games[index] = game;
    return game;
  }

  /** The games from `first` on, as plain data. */
  attempts(first = 0): KeyedAttempt[] {
    return this.#games
      .slice(first)
      .map((entry) => (entry instanceof Game ? { ...attemptOf(entry), key: entry.key } : entry));
  }

  /** The latest game that has an action, as far as the current one. */
  get lastBegun(): Game | null {
    const index = this.#games.findLastIndex(
      (entry, at) => at <= this.#current && (entry instanceof Game ? entry.actions : entry.moves).length > 0,
    );
    return index < 0 ? null : this.at(index);
  }

  get current(): number {
    return this.#current;
  }

  get game(): Game {
    return this.#games[this.#current] as Game;
  }

  get canUndo(): boolean {
    return this.game.cursor > 0 || this.#current > 0;
  }

  get canRedo(): boolean {
    return this.game.cursor < this.game.actions.length || this.#current < this.#games.length - 1;
  }

  act(action: Action): Refusal | null {
    const refusal = this.game.act(action);
    if (!refusal) this.#games.length = this.#current + 1;
    return refusal;
  }

  restart(seed: string, key: string | null = null): void {
    this.game.dropFuture();
    const next = new Game(this.game, seed, key);
    // What a hint has shown holds for as long as the dice do, so such a restart counts as an undo to the start.
    if (this.#games.some((game) => game.seed === seed && isHinted(game))) next.assists.add('undo');
    this.#games.splice(++this.#current, Number.POSITIVE_INFINITY, next);
  }

  /** Takes back turns of this game, or at its start the restart that began it. */
  undo(turns = 1): void {
    const { game } = this;
    if (game.cursor > 0) {
      game.assists.add('undo');
      game.seek(game.cursor - turns);
    } else if (this.#current > 0) {
      this.at(this.#current - 1).assists.add('undo');
      this.#current--;
    }
  }

  redo(): void {
    const { game } = this;
    if (game.cursor < game.actions.length) game.seek(game.cursor + 1);
    else if (this.canRedo) {
      this.at(this.#current + 1);
      this.#current++;
    }
  }
}
