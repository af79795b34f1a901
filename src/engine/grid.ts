import { type Char, type Traits, traitsOfCode } from './pieces.ts';
import type { Square } from './squares.ts';

/** An area as rows of piece characters, all of one length. */
export type Grid = readonly string[];

export function sizeOf(grid: Grid): { rows: number; cols: number } {
  return { rows: grid.length, cols: grid[0]?.length ?? 0 };
}

/** The piece on a square, or undefined off the area. */
export function charAt(grid: Grid, { row, col }: Square): Char | undefined {
  const line = lineAt(grid, row);
  return col >= 1 && col <= line.length ? (line[col - 1] as Char) : undefined;
}

/** The traits of the piece on a square, or none off the area. It takes numbers, since a turn asks of many squares. */
export function traitsAt(grid: Grid, row: number, col: number): Traits {
  const line = lineAt(grid, row);
  return traitsOfCode(col >= 1 && col <= line.length ? line.charCodeAt(col - 1) : 0);
}

// The bounds are checked first, because reading past either end of an array is slow.
function lineAt(grid: Grid, row: number): string {
  return row >= 1 && row <= grid.length ? (grid[row - 1] as string) : '';
}

/** A copy with one square changed. The other rows are shared. */
export function withChar(grid: Grid, { row, col }: Square, char: Char): Grid {
  const line = grid[row - 1] ?? '';
  return grid.with(row - 1, line.slice(0, col - 1) + char + line.slice(col));
}

/** The squares that hold a wanted piece, in reading order. */
export function findSquares(grid: Grid, wanted: (char: Char) => boolean): Square[] {
  const found: Square[] = [];
  grid.forEach((line, row) => {
    for (let col = 0; col < line.length; col++) {
      if (wanted(line[col] as Char)) found.push({ row: row + 1, col: col + 1 });
    }
  });
  return found;
}

/** Where two states of one area differ. Shared rows are passed over, so one change costs one row. */
export function changedSquares(before: Grid, after: Grid): Square[] {
  const changed: Square[] = [];
  after.forEach((line, row) => {
    const was = before[row];
    if (line === was) return;
    for (let col = 0; col < line.length; col++) {
      if (line[col] !== was?.[col]) changed.push({ row: row + 1, col: col + 1 });
    }
  });
  return changed;
}
