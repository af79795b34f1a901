import { charAt, findSquares, type Grid, withChar } from '../engine/grid.ts';
import { type Char, GROUND } from '../engine/pieces.ts';
import { DIRECTIONS, neighbours, type Square, sameSquare, toward } from '../engine/squares.ts';
import type { Random } from './random.ts';

/** A box of squares, edges included. */
export type Box = readonly [top: number, left: number, bottom: number, right: number];

/** A map being drawn, with the shapes that landscapes are made of. */
export class MapBuilder {
  readonly random: Random;
  readonly rows: number;
  readonly cols: number;
  grid: Grid;

  constructor(random: Random, rows: number, cols: number) {
    this.random = random;
    this.rows = rows;
    this.cols = cols;
    this.grid = Array.from({ length: rows }, () => GROUND.repeat(cols));
  }

  /** The whole map less a margin. */
  inset(margin: number): Box {
    return [1 + margin, 1 + margin, this.rows - margin, this.cols - margin];
  }

  put(char: Char, square: Square): void {
    if (charAt(this.grid, square)) this.grid = withChar(this.grid, square, char);
  }

  fill(char: Char, [top, left, bottom, right]: Box): void {
    for (let row = top; row <= bottom; row++) for (let col = left; col <= right; col++) this.put(char, { row, col });
  }

  outline(char: Char, [top, left, bottom, right]: Box): void {
    this.fill(char, [top, left, bottom, right]);
    this.fill(GROUND, [top + 1, left + 1, bottom - 1, right - 1]);
  }

  anyIn([top, left, bottom, right]: Box): Square {
    return { row: this.random.between(top, bottom), col: this.random.between(left, right) };
  }

  /** Whether a square is ground and all round it is ground or off the map. */
  isClear(square: Square): boolean {
    const isOpen = (next: Square): boolean => (charAt(this.grid, next) ?? GROUND) === GROUND;
    return charAt(this.grid, square) === GROUND && neighbours(square, 8).every(isOpen);
  }

  /** Puts a piece on the ground within a box, if there is any. */
  drop(char: Char, [top, left, bottom, right]: Box): void {
    const inside = ({ row, col }: Square): boolean => row >= top && row <= bottom && col >= left && col <= right;
    const free = findSquares(this.grid, (each) => each === GROUND).filter(inside);
    if (free.length > 0) this.put(char, this.random.among(free));
  }

  /** A winding patch that starts in the open and touches nothing else: a copse, a pool, a crag. */
  patch(char: Char, size: number): void {
    const open = findSquares(this.grid, (each) => each === GROUND).filter((square) => this.isClear(square));
    const inland = open.filter(({ row, col }) => row > 1 && col > 1 && row < this.rows && col < this.cols);
    if (inland.length === 0) return;
    const squares = [this.random.among(inland)];
    for (let tries = 0; squares.length < size && tries < size * 4; tries++) {
      const next = toward(this.random.among(squares.slice(-2)), this.random.among(DIRECTIONS[4]));
      const isNew = !squares.some((square) => sameSquare(square, next));
      if (isNew && this.isClear(next)) squares.push(next);
    }
    for (const square of squares) this.put(char, square);
  }

  /** Rounds the map off with a ragged heap in each corner. */
  corners(char: Char, reach: number): void {
    for (const [fromTop, fromLeft] of [
      [true, true],
      [true, false],
      [false, true],
      [false, false],
    ]) {
      let width = this.random.between(reach - 1, reach + 1);
      for (let depth = 0; width > 0; depth++, width -= this.random.between(1, 2)) {
        const row = fromTop ? 1 + depth : this.rows - depth;
        this.fill(char, fromLeft ? [row, 1, row, width] : [row, this.cols - width + 1, row, this.cols]);
      }
    }
  }

  /** A band from the west edge to the east that bends but has no diagonal gap: a river, a ridge. */
  band(char: Char, middle: number): void {
    let row = middle;
    for (let col = 1; col <= this.cols; col++) {
      this.put(char, { row, col });
      if (col % 2 === 1) continue;
      row = Math.max(middle - 1, Math.min(middle + 1, row + this.random.between(-1, 1)));
      this.put(char, { row, col });
    }
  }

  /** Cuts through a band at one column. */
  cross(char: Char, col: number): void {
    for (const square of findSquares(this.grid, (each) => each === char))
      if (square.col === col) this.put(GROUND, square);
  }

  /** Bushes, which grow against `host` or each other. */
  bushes(count: number, host: Char): void {
    for (let grown = 0; grown < count; grown++) {
      const ground = findSquares(this.grid, (each) => each === GROUND);
      const against = (char: Char): Square[] =>
        ground.filter((square) => neighbours(square, 4).some((next) => charAt(this.grid, next) === char));
      const spots = against(grown % 2 === 1 ? 'u' : host);
      if (spots.length > 0) this.put('u', this.random.among(spots));
    }
  }

  /** The finished map, turned one of eight ways. */
  turned(): Grid {
    let lines = this.grid.map((line) => [...line]);
    if (this.random.oneIn(2)) lines = lines.toReversed();
    if (this.random.oneIn(2)) lines = lines.map((line) => line.toReversed());
    const upright = lines;
    if (this.random.oneIn(2)) lines = (upright[0] ?? []).map((_, col) => upright.map((line) => line[col] as string));
    return lines.map((line) => line.join(''));
  }
}
