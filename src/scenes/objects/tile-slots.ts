// Which tile lies where in a picture that wraps round at its edges, so that it can scroll over a larger map.

/** Counted from 0, as a Phaser tile's `x` and `y` are. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The cells from `left` and `top`, up to but without `right` and `bottom`. */
export interface CellRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** More than any map is wide. */
const ROW = 1 << 15;
const EMPTY = -1;

/** A cell's slot is its position modulo the picture's size, so a scroll of one cell replaces only one line of slots. */
export class TileSlots {
  readonly width: number;
  readonly height: number;
  readonly #held: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#held = new Int32Array(width * height).fill(EMPTY);
  }

  /** Cuts a view, which is no larger than the picture, where the picture wraps. `corner` is where each copy of it lies. */
  pieces({ left, top, right, bottom }: CellRange): (CellRange & { readonly corner: Cell })[] {
    const pieces = [];
    for (let y = top - (top % this.height); y < bottom; y += this.height) {
      for (let x = left - (left % this.width); x < right; x += this.width) {
        pieces.push({
          corner: { x, y },
          left: Math.max(left, x),
          top: Math.max(top, y),
          right: Math.min(right, x + this.width),
          bottom: Math.min(bottom, y + this.height),
        });
      }
    }
    return pieces;
  }

  /** Gives the range's cells their slots. Returns those that were not in them already, and so must be drawn. */
  take({ left, top, right, bottom }: CellRange): Cell[] {
    const missing: Cell[] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const slot = this.#slotOf(x, y);
        if (this.#held[slot] !== y * ROW + x) missing.push({ x, y });
        this.#held[slot] = y * ROW + x;
      }
    }
    return missing;
  }

  /** The cell has changed. */
  forget({ x, y }: Cell): void {
    const slot = this.#slotOf(x, y);
    if (this.#held[slot] === y * ROW + x) this.#held[slot] = EMPTY;
  }

  forgetAll(): void {
    this.#held.fill(EMPTY);
  }

  #slotOf(x: number, y: number): number {
    return (y % this.height) * this.width + (x % this.width);
  }
}
