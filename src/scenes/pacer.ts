const BEAT_MS = 200;
const AMBIENT_MS = 10_000;

/**
 * Decides when a frame is drawn: at once after a change, every frame while something moves, five times a second
 * for water and smoke, and not at all from ten seconds after the last input or in a hidden tab.
 */
export class Pacer {
  /** Counts up while there is ambient motion. */
  beat = 0;
  ambient = true;
  readonly #draw: () => boolean;
  #due = false;
  #restAt = 0;
  #beatTimer: number | undefined;

  /** `draw` renders a frame and says whether another must follow. */
  constructor(draw: () => boolean) {
    this.#draw = draw;
  }

  /** Something changed. */
  wake(): void {
    this.stir();
    this.redraw();
  }

  /** There was input. */
  stir(): void {
    this.#restAt = performance.now() + AMBIENT_MS;
    this.#beatTimer ??= window.setTimeout(() => this.#onBeat(), BEAT_MS);
  }

  /** One more frame, which does not count as input. */
  redraw(): void {
    if (this.#due) return;
    this.#due = true;
    // From rest the frame is drawn before the browser's next paint, not after it.
    queueMicrotask(() => this.#frame());
  }

  #frame(): void {
    this.#due = false;
    if (!this.#draw() || this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => this.#frame());
  }

  #onBeat(): void {
    this.#beatTimer = undefined;
    if (!this.ambient || document.hidden || performance.now() > this.#restAt) return;
    this.beat++;
    this.redraw();
    this.#beatTimer = window.setTimeout(() => this.#onBeat(), BEAT_MS);
  }
}
