/** Longer than a tap, and than the start of a swipe. */
const HOLD_MS = 300;
/** A finger that has moved less than this is still on what it landed on, even at the edge of that. */
export const TREMOR_PX = 8;

/** A finger that stays down to try a move. After a moment it shows whatever it is over, until it lifts. */
export class FingerHold<Target> {
  readonly #show: (target: Target | null) => void;
  readonly #same: (a: Target, b: Target) => boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #first: Target | null = null;
  #over: Target | null = null;
  #showing = false;

  constructor(show: (target: Target | null) => void, same: (a: Target, b: Target) => boolean = Object.is) {
    this.#show = show;
    this.#same = same;
  }

  get showing(): boolean {
    return this.#showing;
  }

  /** Whether the finger is off what it landed on, so that lifting it must do nothing. */
  get slidOff(): boolean {
    return !this.#isOver(this.#first);
  }

  begin(target: Target): void {
    this.end();
    this.#first = this.#over = target;
    this.#timer = setTimeout(() => {
      this.#showing = true;
      this.#show(this.#over);
    }, HOLD_MS);
  }

  moveTo(target: Target | null): void {
    if (this.#isOver(target)) return;
    this.#over = target;
    if (this.#showing) this.#show(target);
  }

  end(): void {
    clearTimeout(this.#timer);
    if (this.#showing) this.#show(null);
    this.#showing = false;
    this.#first = this.#over = null;
  }

  #isOver(target: Target | null): boolean {
    return target && this.#over ? this.#same(target, this.#over) : target === this.#over;
  }
}
