import { changedSquares, charAt, findSquares, type Grid, sizeOf } from '../engine/grid.ts';
import { PLATE, traitsOf } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import { type Square, sameSquare } from '../engine/squares.ts';
import { autotile, LAYERS, type Layer, type Prop, type Tiling } from './autotile.ts';
import { isCave } from './landmarks.ts';

/** How many squares of scenery lie on each side of the area. */
export interface Margin {
  readonly rows: number;
  readonly cols: number;
}

/** In the order of a gate's tiles. */
const GATE_STAGES = ['shut', 'moving', 'open'] as const;
export type GateStage = (typeof GATE_STAGES)[number];

type Tiles = Record<Layer, number>;

/**
 * The tiles that a picture of one area shows. Give `update` another state of the area, and it returns the squares
 * to repaint. Its cost follows the size of the change, not of the area.
 */
export class TileCache implements Tiling {
  readonly look: Look | 'ascii';
  /** The top left and bottom right squares, margin included. */
  readonly first: Square;
  readonly last: Square;
  /** Those of the first grid, since no gate comes or goes in a game. */
  readonly gates: readonly Square[];
  readonly #initial: Tiling;
  /** In reading order. */
  readonly #tiles: Tiles[];
  /** For each square, how far along its set the piece's tile is: 0 for a shut gate or a raised plate. */
  readonly #stages: Uint8Array;
  #pressed: readonly Square[] = [];
  #grid: Grid;

  /** `grid` is terrain only, with no hero or monsters. */
  constructor(grid: Grid, look: Look | 'ascii', margin: Margin = { rows: 0, cols: 0 }) {
    const { rows, cols } = sizeOf(grid);
    this.look = look;
    this.first = { row: 1 - margin.rows, col: 1 - margin.cols };
    this.last = { row: rows + margin.rows, col: cols + margin.cols };
    this.#grid = grid;
    this.#initial = autotile(grid, look);
    this.#tiles = this.squares().map(({ row, col }) => this.#initial.tiles(row, col));
    this.#stages = new Uint8Array(this.#tiles.length);
    this.gates = findSquares(grid, (char) => traitsOf(char).opensWithPlates);
  }

  get grid(): Grid {
    return this.#grid;
  }

  /** The props of the first grid. Updates leave them alone, so that none jumps when a bush is cut. */
  get props(): readonly Prop[] {
    return this.#initial.props;
  }

  /** The tiles of a square from `first` to `last`. */
  tiles(row: number, col: number): Tiles {
    const index = this.#indexOf(row, col);
    const [tiles, stage] = [this.#tiles[index] as Tiles, this.#stages[index]];
    return stage ? { ...tiles, piece: tiles.piece + stage } : tiles;
  }

  /** Returns the squares to repaint. */
  setGates(stage: GateStage): Square[] {
    return this.#setStage(this.gates, GATE_STAGES.indexOf(stage));
  }

  /** Sinks the plates that are among the `taken` squares, and raises the others. Returns the squares to repaint. */
  pressPlates(taken: readonly Square[]): Square[] {
    const pressed = taken.filter((square) => charAt(this.#grid, square) === PLATE);
    const left = this.#pressed.filter((plate) => !pressed.some((square) => sameSquare(square, plate)));
    this.#pressed = pressed;
    return [...this.#setStage(left, 0), ...this.#setStage(pressed, 1)];
  }

  /** Every square, margin included, in reading order. */
  squares(): Square[] {
    const squares: Square[] = [];
    for (let row = this.first.row; row <= this.last.row; row++) {
      for (let col = this.first.col; col <= this.last.col; col++) squares.push({ row, col });
    }
    return squares;
  }

  /** Takes a grid of the same size, and returns each square whose tiles are now different. */
  update(grid: Grid): Square[] {
    // One square can open a cave to the sky, which changes all the others.
    const isRestyled = isCave(this.#grid, this.look) !== isCave(grid, this.look);
    const edited = isRestyled ? this.squares() : changedSquares(this.#grid, grid);
    this.#grid = grid;
    if (edited.length === 0) return [];
    const tiling = autotile(grid, this.look);
    const toCheck: Square[] = [];
    const queued = new Uint8Array(this.#tiles.length);
    const checkAround = (centre: Square, reach: number): void => {
      const [top, bottom] = [Math.max(centre.row - reach, this.first.row), Math.min(centre.row + reach, this.last.row)];
      const [left, right] = [Math.max(centre.col - reach, this.first.col), Math.min(centre.col + reach, this.last.col)];
      for (let row = top; row <= bottom; row++) {
        for (let col = left; col <= right; col++) {
          const index = this.#indexOf(row, col);
          if (!queued[index]) toCheck.push({ row, col });
          queued[index] = 1;
        }
      }
    };
    // A square's tiles depend on its piece and on the eight round it.
    for (const square of edited) checkAround(square, 1);

    const changed: Square[] = [];
    let marginQueued = false;
    // The list grows while it is walked.
    for (const square of toCheck) {
      const index = this.#indexOf(square.row, square.col);
      const [before, after] = [this.#tiles[index] as Tiles, tiling.tiles(square.row, square.col)];
      if (LAYERS.every((layer) => before[layer] === after[layer])) continue;
      this.#tiles[index] = after;
      changed.push(square);
      // A lake or a house has one style all over, so a change can run through the whole of it.
      checkAround(square, 1);
      // The border round the area changes style only with the country inside it, which the whole margin follows.
      if (!marginQueued && !charAt(grid, square) && before.under !== after.under) {
        marginQueued = true;
        for (const each of this.squares()) if (!charAt(grid, each)) checkAround(each, 0);
      }
    }
    return changed;
  }

  #setStage(squares: readonly Square[], stage: number): Square[] {
    const changed = squares.filter(({ row, col }) => this.#stages[this.#indexOf(row, col)] !== stage);
    for (const { row, col } of changed) this.#stages[this.#indexOf(row, col)] = stage;
    return changed;
  }

  #indexOf(row: number, col: number): number {
    return (row - this.first.row) * (this.last.col - this.first.col + 1) + col - this.first.col;
  }
}
