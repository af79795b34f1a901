import type { Move } from '../engine/actions.ts';
import { legalMoves } from '../engine/danger.ts';
import { type Forecast, forecast } from '../engine/forecast.ts';
import { directionTo, isBeside, type Square, sameSquare } from '../engine/squares.ts';
import { monstersHere } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import { Listeners } from '../storage/listeners.ts';
import { tellForecast } from '../text/forecast.ts';
import type { AutoWalk } from './auto-walk.ts';
import type { Session } from './session.ts';

/** The one move that a tap on a square would make. Null if it would be refused, or would start a walk. */
function moveOfTap({ quest, state }: Game, walk: AutoWalk, square: Square): Move | null {
  if (!sameSquare(state.hero, square) && !isBeside(state.hero, square, quest.moves)) {
    const [first] = monstersHere(state).length > 0 ? walk.preview(square) : [];
    return (first && directionTo(state.hero, first)) ?? null;
  }
  const move = directionTo(state.hero, square) ?? 'wait';
  return legalMoves(quest, state).includes(move) ? move : null;
}

/** A move that the player is trying before making it. It only looks, so the game does not count as assisted. */
export class Preview {
  readonly #session: Session;
  readonly #walk: AutoWalk;
  readonly #listeners = new Listeners();
  #shown: { move: Move; forecast: Forecast | null; text: string } | null = null;

  constructor(session: Session, walk: AutoWalk) {
    this.#walk = walk;
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type !== 'told' && type !== 'refused') this.show(null);
    });
  }

  get move(): Move | null {
    return this.#shown?.move ?? null;
  }

  /** Null also for a move that would be refused. */
  get forecast(): Forecast | null {
    return this.#shown?.forecast ?? null;
  }

  /** The forecast or the refusal in words. Empty when no move is previewed. */
  get text(): string {
    return this.#shown?.text ?? '';
  }

  /** Hears when a preview starts, changes or ends. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Previews a move, or with null none. A replay and a finished game have none. */
  show(wanted: Move | null): void {
    const game = this.#session.playing;
    const move = game && wanted;
    if (move === this.move) return;
    this.#shown = null;
    if (game && move) {
      const result = forecast(game.quest, game.state, move);
      const text = tellForecast(game.quest, game.state, move, result);
      this.#shown = { move, forecast: result.refusal ? null : result, text };
    }
    this.#listeners.publish();
  }

  /** Previews what a tap on a square would do. */
  showTap(square: Square | null): void {
    const game = this.#session.playing;
    this.show(game && square && moveOfTap(game, this.#walk, square));
  }
}
