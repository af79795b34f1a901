import type { Move } from '../engine/actions.ts';
import { isDirection } from '../engine/squares.ts';
import { type Command, isMove } from './commands.ts';
import type { Repeater } from './repeater.ts';

/** How long an arrow waits for a second one. */
const PAIR_MS = 50;

export interface KeyDown {
  readonly code: string;
  /** Null for a key that the game has no use for. */
  readonly command: Command | null;
  readonly shifted: boolean;
  readonly time: number;
}

/** The diagonal between two arrows, unless they lie along one line. */
function diagonalOf(a: KeyDown, b: KeyDown): Move | undefined {
  if (![a, b].every(({ code }) => code.startsWith('Arrow'))) return undefined;
  return [`${a.command}${b.command}`, `${b.command}${a.command}`].find(isDirection);
}

/** Turns keys going down and up into presses, in order. Two arrows together are a diagonal, and Shift tries a move. */
export class KeyPresses {
  readonly #repeater: Repeater;
  readonly #pairsArrows: () => boolean;
  #waiting: { key: KeyDown; timer: ReturnType<typeof setTimeout> } | null = null;
  /** The two arrows of the diagonal that is held. */
  #pair: readonly string[] = [];
  #previewing = false;
  /** The key of the move that is being tried, while it is down. */
  #tried: KeyDown | null = null;

  constructor(repeater: Repeater, pairsArrows: () => boolean) {
    this.#repeater = repeater;
    this.#pairsArrows = pairsArrows;
  }

  down(key: KeyDown): void {
    const { code, command, shifted, time } = key;
    const first = this.#waiting?.key;
    // By the keys' own times too, since a busy page runs the timer late.
    const diagonal = first && !shifted && time - first.time <= PAIR_MS && diagonalOf(first, key);
    if (diagonal) {
      this.#takeWaiting();
      this.#pair = [first.code, code];
      this.#repeater.hold('arrows', diagonal);
      return;
    }
    this.stopWaiting();
    // Any key ends a repeat, since the held one may have come up unseen while Cmd was down.
    this.#repeater.stop();
    if (!command) return;
    if (shifted && isMove(command) && this.#repeater.target.mayPreview()) this.#preview(key, command);
    else if (code.startsWith('Arrow') && this.#pairsArrows())
      this.#waiting = { key, timer: setTimeout(() => this.stopWaiting(), PAIR_MS) };
    else this.#repeater.hold(code, command);
  }

  up(code: string): void {
    if (this.#waiting?.key.code === code) this.stopWaiting();
    if (this.#tried?.code === code) this.#tried = null;
    if (this.#pair.includes(code)) this.#repeater.release('arrows');
    this.#repeater.release(code);
  }

  /** Plays an arrow that still waits for a second one. */
  stopWaiting(): void {
    const key = this.#takeWaiting();
    if (key?.command) this.#repeater.hold(key.code, key.command);
  }

  /** For when Shift comes up. The move's own key may come up sooner, before a screen reader has spoken. */
  endPreview(): void {
    if (this.#previewing) this.#repeater.target.preview(null);
    this.#previewing = false;
    this.#tried = null;
  }

  releaseAll(): void {
    this.stopWaiting();
    this.#repeater.stop();
    this.endPreview();
  }

  #preview(key: KeyDown, move: Move): void {
    const diagonal = this.#tried && this.#pairsArrows() && diagonalOf(this.#tried, key);
    this.#previewing = true;
    this.#tried = key;
    this.#repeater.target.preview(diagonal || move);
  }

  #takeWaiting(): KeyDown | undefined {
    const key = this.#waiting?.key;
    clearTimeout(this.#waiting?.timer);
    this.#waiting = null;
    return key;
  }
}
