import { type Grid, sizeOf } from '../../engine/grid.ts';
import type { Square } from '../../engine/squares.ts';

/** Its `row` and `col` are those of its top left square. */
export interface Rectangle extends Square {
  readonly rows: number;
  readonly cols: number;
}

/** The square of the map that is nearest to one that may lie off it. */
export function nearestOnMap(map: Grid, { row, col }: Square): Square {
  const { rows, cols } = sizeOf(map);
  return { row: Math.max(1, Math.min(rows, row)), col: Math.max(1, Math.min(cols, col)) };
}

/** The rectangle with these opposite corners. */
export function rectangleBetween(a: Square, b: Square): Rectangle {
  const [rows, cols] = [Math.abs(a.row - b.row) + 1, Math.abs(a.col - b.col) + 1];
  return { row: Math.min(a.row, b.row), col: Math.min(a.col, b.col), rows, cols };
}

export function contains({ row, col, rows, cols }: Rectangle, square: Square): boolean {
  return square.row >= row && square.row < row + rows && square.col >= col && square.col < col + cols;
}

/** In reading order. */
export function squaresIn({ row, col, rows, cols }: Rectangle): Square[] {
  return Array.from({ length: rows * cols }, (_, n) => ({ row: row + Math.floor(n / cols), col: col + (n % cols) }));
}

export function outlineOf(rectangle: Rectangle): Square[] {
  const { row, col, rows, cols } = rectangle;
  const inside = { row: row + 1, col: col + 1, rows: rows - 2, cols: cols - 2 };
  return squaresIn(rectangle).filter((square) => !contains(inside, square));
}
