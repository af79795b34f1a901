// Tells the second half of a double click or tap from a new press. It has no DOM, so that it is unit-tested.

/** How soon and how near a press must follow the last to be of one series with it. A finger is less steady. */
const MOUSE = { ms: 500, px: 8 };
const FINGER = { ms: 400, px: 24 };

export interface Press {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly mouse: boolean;
}

/** What a press at a point would reach now, as things to compare by identity. */
export type Under = (press: Press) => readonly unknown[];

export class PressSeries {
  readonly #under: Under;
  /** The last press, and what its series was meant for. */
  #last: { press: Press; meant: readonly unknown[] } | null = null;

  constructor(under: Under) {
    this.#under = under;
  }

  /** Records a press, and says whether it repeats one that was meant for something that is no longer there. */
  isStray(press: Press): boolean {
    const last = this.#last;
    const { ms, px } = press.mouse ? MOUSE : FINGER;
    const repeats =
      last && press.time - last.press.time < ms && Math.hypot(press.x - last.press.x, press.y - last.press.y) < px;
    // Under the last press, not this one: a quick move from one button to its neighbour has changed nothing.
    const stray = repeats && this.#under(last.press).some((thing, index) => thing !== last.meant[index]);
    this.#last = { press, meant: stray ? last.meant : this.#under(press) };
    return Boolean(stray);
  }

  /** Takes the last press as meant after all, so that a new series begins with it. */
  accept(): void {
    if (this.#last) this.#last.meant = this.#under(this.#last.press);
  }
}
