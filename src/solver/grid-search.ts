// A breadth-first search for a shortest walk, over a flat array.
import { DIRECTIONS, type Direction, type Moves, type Square, STEPS } from '../engine/squares.ts';

/** Squares as cells of one array. A closed border saves every bounds check. */
export class GridSearch {
  /** 1 where a walk may pass. */
  readonly open: Uint8Array;
  readonly directions: readonly Direction[];
  /** What each direction adds to a cell. */
  readonly strides: Int32Array;
  readonly #width: number;
  readonly #distances: Int32Array;
  readonly #queue: Int32Array;

  constructor(rows: number, cols: number, moves: Moves, isOpen: (square: Square) => boolean) {
    this.#width = cols + 2;
    this.open = new Uint8Array((rows + 2) * this.#width);
    this.#distances = new Int32Array(this.open.length);
    this.#queue = new Int32Array(this.open.length);
    this.directions = DIRECTIONS[moves];
    this.strides = Int32Array.from(this.directions, (direction) => this.cell(STEPS[direction]));
    for (let row = 1; row <= rows; row++) {
      for (let col = 1; col <= cols; col++) this.open[row * this.#width + col] = Number(isOpen({ row, col }));
    }
  }

  cell({ row, col }: Square): number {
    return row * this.#width + col;
  }

  square(cell: number): Square {
    return { row: Math.floor(cell / this.#width), col: cell % this.#width };
  }

  /** A shortest walk to the nearest of `ends`, or null. Its first and last squares need not be open. */
  route(from: Square, ends: readonly Square[]): Direction[] | null {
    const start = this.cell(from);
    const [aim] = ends;
    return aim && this.#numberCells(start, ends) ? this.#walkBack(start, aim) : null;
  }

  /** Numbers the cells outward from 1 at the ends, until it meets the start. */
  #numberCells(start: number, ends: readonly Square[]): boolean {
    const { open, strides } = this;
    const distances = this.#distances.fill(0);
    const queue = this.#queue;
    let tail = 0;
    for (const end of ends) {
      distances[this.cell(end)] = 1;
      queue[tail++] = this.cell(end);
    }
    for (let head = 0; head < tail && !distances[start]; head++) {
      const cell = queue[head] as number;
      const further = (distances[cell] as number) + 1;
      for (let way = 0; way < strides.length; way++) {
        const next = cell + (strides[way] as number);
        if (distances[next] || !(open[next] || next === start)) continue;
        distances[next] = further;
        queue[tail++] = next;
      }
    }
    return distances[start] !== 0;
  }

  /** Of the steps that are equally good, takes the one that heads most directly for `aim`. */
  #walkBack(start: number, aim: Square): Direction[] {
    const steps: Direction[] = [];
    for (let cell = start, left = (this.#distances[start] as number) - 1; left > 0; left--) {
      let best = 0;
      let least = Number.POSITIVE_INFINITY;
      for (let way = 0; way < this.strides.length; way++) {
        const next = cell + (this.strides[way] as number);
        if (this.#distances[next] !== left) continue;
        const gap = squaredGap(this.square(next), aim);
        if (gap >= least) continue;
        least = gap;
        best = way;
      }
      steps.push(this.directions[best] as Direction);
      cell += this.strides[best] as number;
    }
    return steps;
  }
}

/** How far apart two squares look, squared. */
export function squaredGap(a: Square, b: Square): number {
  return (a.row - b.row) ** 2 + (a.col - b.col) ** 2;
}
