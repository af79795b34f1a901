// A breadth-first search for a shortest walk, over a flat array.
import { DIRECTIONS, type Direction, type Moves, type Square, STEPS } from '../engine/squares.ts';

/** Stands in a table of distances for a cell that no walk may pass. It is more than an area has squares. */
const CLOSED = 0xffff;

/** Squares as cells of one array. A closed border saves every bounds check. */
export class GridSearch {
  readonly directions: readonly Direction[];
  /** What each direction adds to a cell. */
  readonly strides: Int32Array;
  readonly #width: number;
  /** What every search starts from: 0 where a walk may pass, and `CLOSED` elsewhere. */
  readonly #blank: Uint16Array;
  readonly #distances: Uint16Array;
  readonly #queue: Uint16Array;

  constructor(rows: number, cols: number, moves: Moves, isOpen: (square: Square) => boolean) {
    this.#width = cols + 2;
    this.#blank = new Uint16Array((rows + 2) * this.#width).fill(CLOSED);
    this.#distances = new Uint16Array(this.#blank.length);
    this.#queue = new Uint16Array(this.#blank.length);
    this.directions = DIRECTIONS[moves];
    this.strides = Int32Array.from(this.directions, (direction) => this.cell(STEPS[direction]));
    for (let row = 1; row <= rows; row++) {
      for (let col = 1; col <= cols; col++) if (isOpen({ row, col })) this.#blank[row * this.#width + col] = 0;
    }
  }

  isOpen(cell: number): boolean {
    return this.#blank[cell] === 0;
  }

  close(square: Square): void {
    this.#blank[this.cell(square)] = CLOSED;
  }

  cell({ row, col }: Square): number {
    return row * this.#width + col;
  }

  square(cell: number): Square {
    return { row: Math.floor(cell / this.#width), col: cell % this.#width };
  }

  /** A shortest walk to the nearest of `ends` and round `taken`, or null. Its first and last squares need not be open. */
  route(from: Square, ends: readonly Square[], taken: readonly Square[] = []): Direction[] | null {
    const start = this.cell(from);
    const [aim] = ends;
    this.#distances.set(this.#blank);
    for (const square of taken) this.#distances[this.cell(square)] = CLOSED;
    this.#distances[start] = 0;
    return aim && this.#numberCells(start, ends) ? this.#walkBack(start, aim) : null;
  }

  /** Numbers the cells outward from 1 at the ends, until it meets the start. */
  #numberCells(start: number, ends: readonly Square[]): boolean {
    const distances = this.#distances;
    const queue = this.#queue;
    const width = this.#width;
    const hasDiagonals = this.directions.length === 8;
    let tail = 0;
    for (const end of ends) {
      distances[this.cell(end)] = 1;
      queue[tail++] = this.cell(end);
    }
    const reach = (cell: number, distance: number): void => {
      distances[cell] = distance;
      queue[tail++] = cell;
    };
    for (let head = 0; head < tail && !distances[start]; head++) {
      const cell = queue[head] as number;
      const further = (distances[cell] as number) + 1;
      const above = cell - width;
      const below = cell + width;
      // Written out, since a loop over the strides is much slower.
      if (distances[above] === 0) reach(above, further);
      if (distances[cell - 1] === 0) reach(cell - 1, further);
      if (distances[cell + 1] === 0) reach(cell + 1, further);
      if (distances[below] === 0) reach(below, further);
      if (!hasDiagonals) continue;
      if (distances[above - 1] === 0) reach(above - 1, further);
      if (distances[above + 1] === 0) reach(above + 1, further);
      if (distances[below - 1] === 0) reach(below - 1, further);
      if (distances[below + 1] === 0) reach(below + 1, further);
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
