import type { Char } from './pieces.ts';
import type { Square } from './squares.ts';

/** An area as rows of piece characters, all of one length. */
export type Grid = readonly string[];

export function sizeOf(grid: Grid): { rows: number; cols: number } {
  return { rows: grid.length, cols: grid[0]?.length ?? 0 };
}

/** The piece on a square, or undefined off the area. */
export function charAt(grid: Grid, { row, col }: Square): Char | undefined {
  return grid[row - 1]?.[col - 1] as Char | undefined;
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
