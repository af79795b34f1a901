// Numbers an area's ground in reading order, so that a Nazgûl can pick a square without a scan of the map.
import { type Grid, withChar } from './grid.ts';
import { GROUND } from './pieces.ts';
import type { Square } from './squares.ts';

interface GroundIndex {
  /** For each row, the columns that are ground. */
  readonly cols: readonly (readonly number[])[];
  /** For each row, how much ground lies above it; one more entry holds the total. */
  readonly above: readonly number[];
}

// Kept outside the state, so that the state stays plain data.
const indexes = new WeakMap<Grid, GroundIndex>();

function groundColumns(line: string): number[] {
  const cols: number[] = [];
  for (let at = line.indexOf(GROUND); at >= 0; at = line.indexOf(GROUND, at + 1)) cols.push(at + 1);
  return cols;
}

function remember(grid: Grid, cols: GroundIndex['cols']): GroundIndex {
  const above = [0];
  let total = 0;
  for (const row of cols) {
    total += row.length;
    above.push(total);
  }
  const index = { cols, above };
  indexes.set(grid, index);
  return index;
}

function indexOf(grid: Grid): GroundIndex {
  return indexes.get(grid) ?? remember(grid, grid.map(groundColumns));
}

/** How many of the ascending numbers are below `limit`. */
function countBelow(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Turns a square to ground. Only its row is numbered again. */
export function clearSquare(grid: Grid, square: Square): Grid {
  const cleared = withChar(grid, square, GROUND);
  const row = square.row - 1;
  const known = indexes.get(grid);
  if (known) remember(cleared, known.cols.with(row, groundColumns(cleared[row] ?? '')));
  return cleared;
}

/** Picks among all the ground of an area but the `taken` squares, which must be distinct and ground. */
export function pickGround(grid: Grid, taken: readonly Square[], pick: (n: number) => number): Square {
  const { cols, above } = indexOf(grid);
  const skipped = taken.map(({ row, col }) => (above[row - 1] as number) + countBelow(cols[row - 1] ?? [], col));
  const picked = pick((above[grid.length] as number) - taken.length);
  // Each taken square at or before the pick pushes it on by one, which may carry it past more of them.
  let rank = -1;
  for (let pushed = picked; pushed > rank; ) {
    rank = pushed;
    pushed = picked;
    for (const each of skipped) if (each <= rank) pushed++;
  }
  const row = countBelow(above, rank + 1);
  return { row, col: cols[row - 1]?.[rank - (above[row - 1] as number)] as number };
}
