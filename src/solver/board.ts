// A state's terrain laid out flat, for the floods that guide a search.
import { victoryAt } from '../engine/endings.ts';
import { sizeOf } from '../engine/grid.ts';
import { type Char, isGoal, type Kind, kindOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { DIRECTIONS, neighbours, type Place, STEPS } from '../engine/squares.ts';
import { type State, terrainOf } from '../engine/state.ts';

export const Tile = { solid: 0, ground: 1, bush: 2, key: 3, door: 4, passage: 5, teleporter: 6, goal: 7 } as const;

const TILES: Readonly<Record<Kind, number>> = {
  ...Tile,
  obstacle: Tile.solid,
  fountain: Tile.solid,
  hero: Tile.ground,
  monster: Tile.ground,
};

/** All areas in one array of cells, one below the other, with a solid border round each. */
export class Board {
  readonly tiles: Uint8Array;
  /** 1 where ending a move wins. */
  readonly wins: Uint8Array;
  /** What each direction adds to a cell. */
  readonly strides: Int32Array;
  /** The cells that hold anything but ground, by tile, in reading order. */
  readonly #cells: number[][] = Object.values(Tile).map(() => []);
  readonly #partners = new Map<number, number>();
  readonly #width: number;
  /** The border row above each area. */
  readonly #tops: number[] = [];

  constructor({ moves }: Quest, state: State) {
    this.#width = Math.max(...state.areas.map((grid) => sizeOf(grid).cols)) + 2;
    let height = 0;
    for (const grid of state.areas) {
      this.#tops.push(height);
      height += grid.length + 1;
    }
    this.tiles = new Uint8Array((height + 1) * this.#width);
    this.wins = new Uint8Array(this.tiles.length);
    this.strides = Int32Array.from(DIRECTIONS[moves], (way) => STEPS[way].row * this.#width + STEPS[way].col);

    const goals: Place[] = [];
    state.areas.forEach((grid, area) => {
      grid.forEach((line, row) => {
        const first = this.cell({ area, row: row + 1, col: 1 });
        for (let col = 0; col < line.length; col++) {
          const tile = TILES[kindOf(line[col] as Char)];
          this.tiles[first + col] = tile;
          if (tile > Tile.ground) this.#cells[tile]?.push(first + col);
          if (isGoal(line[col] as Char)) goals.push({ area, row: row + 1, col: col + 1 });
        }
      });
    });
    for (const { area, ...goal } of goals) {
      for (const square of [goal, ...neighbours(goal, moves)]) {
        const cell = this.cell({ area, ...square });
        if (this.tiles[cell] && victoryAt(terrainOf(state, area), square, moves)) this.wins[cell] = 1;
      }
    }
    this.all(Tile.passage).forEach((cell, index, passages) => {
      this.#partners.set(cell, passages[index ^ 1] as number);
    });
  }

  cell({ area, row, col }: Place): number {
    return ((this.#tops[area] as number) + row) * this.#width + col;
  }

  place(cell: number): Place {
    const line = Math.floor(cell / this.#width);
    const area = this.#tops.findLastIndex((top) => top < line);
    return { area, row: line - (this.#tops[area] as number), col: cell % this.#width };
  }

  all(tile: number): readonly number[] {
    return this.#cells[tile] as number[];
  }

  partner(passage: number): number {
    return this.#partners.get(passage) as number;
  }
}
