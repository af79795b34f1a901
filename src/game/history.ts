import type { Action } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import { Game } from './game.ts';

/** One game after another on the same quest, so that undo and redo can cross a restart. */
export class History {
  readonly #games: Game[];
  #current: number;

  constructor(games: readonly Game[], current: number = games.length - 1) {
    this.#games = [...games];
    this.#current = current;
  }

  get games(): readonly Game[] {
    return this.#games;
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
    if (this.#games.some((game) => game.seed === seed && game.hinted)) next.assists.add('undo');
    this.#games.splice(++this.#current, Number.POSITIVE_INFINITY, next);
  }

  /** Takes back turns of this game, or at its start the restart that began it. */
  undo(turns = 1): void {
    const { game } = this;
    if (game.cursor > 0) {
      game.assists.add('undo');
      game.seek(game.cursor - turns);
    } else if (this.#current > 0) {
      this.#current--;
      this.game.assists.add('undo');
    }
  }

  redo(): void {
    const { game } = this;
    if (game.cursor < game.actions.length) game.seek(game.cursor + 1);
    else if (this.canRedo) this.#current++;
  }
}
