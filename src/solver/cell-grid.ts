import { sizeOf } from '../engine/grid.ts';
import { DIRECTIONS, type Direction, type Moves, type Place, STEPS } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';

/** Gives each square of a quest a number, its *cell*. The areas lie one below the other, with a border round each. */
export class CellGrid {
  /** How many cells there are, borders included. */
  readonly size: number;
  /** What each direction adds to a cell. */
  readonly strides: Int32Array;
  readonly #width: number;
  /** The border row above each area. */
  readonly #tops: number[] = [];

  constructor({ areas }: State, moves: Moves) {
    this.#width = Math.max(...areas.map((grid) => sizeOf(grid).cols)) + 2;
    let height = 0;
    for (const grid of areas) {
      this.#tops.push(height);
      height += grid.length + 1;
    }
    this.size = (height + 1) * this.#width;
    this.strides = new Int32Array(DIRECTIONS[moves].map((way) => this.stride(way)));
  }

  stride(way: Direction): number {
    return STEPS[way].row * this.#width + STEPS[way].col;
  }

  cell({ area, row, col }: Place): number {
    return ((this.#tops[area] as number) + row) * this.#width + col;
  }

  place(cell: number): Place {
    const line = Math.floor(cell / this.#width);
    const area = this.#tops.findLastIndex((top) => top < line);
    return { area, row: line - (this.#tops[area] as number), col: cell % this.#width };
  }
}
