// Numbers an area's floor (its ground, plates and gates) in reading order, so that a Nazgûl can pick a square without a scan of the map.
import { type Grid, withChar } from './grid.ts';
import { type Char, GROUND, traitsOf } from './pieces.ts';
import type { Place, Square } from './squares.ts';

interface FloorIndex {
  /** For each row, the columns that are floor. */
  readonly cols: readonly (readonly number[])[];
  /** For each row, how much floor lies above it; one more entry holds the total. */
  readonly above: readonly number[];
}

// Kept outside the state, so that the state stays plain data.
const indexes = new WeakMap<Grid, FloorIndex>();

function floorColumns(line: string): number[] {
  const cols: number[] = [];
  for (let at = 0; at < line.length; at++) if (traitsOf(line[at] as Char).floor) cols.push(at + 1);
  return cols;
}

function remember(grid: Grid, cols: FloorIndex['cols']): FloorIndex {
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

function indexOf(grid: Grid): FloorIndex {
  return indexes.get(grid) ?? remember(grid, grid.map(floorColumns));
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
export function withGround(areas: readonly Grid[], square: Place): readonly Grid[] {
  const grid = areas[square.area] as Grid;
  const cleared = withChar(grid, square, GROUND);
  const row = square.row - 1;
  const known = indexes.get(grid);
  if (known) remember(cleared, known.cols.with(row, floorColumns(cleared[row] ?? '')));
  return areas.with(square.area, cleared);
}

/** An insertion sort. For the few squares that are taken, `sort` would be most of the cost of a turn. */
function sortFew(numbers: number[]): void {
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next] as number;
    let at = next;
    for (; at > 0 && (numbers[at - 1] as number) > number; at--) numbers[at] = numbers[at - 1] as number;
    numbers[at] = number;
  }
}

/** Picks among all the floor of an area but the `taken` squares, which must be distinct and floor. */
export function pickFloor(grid: Grid, taken: readonly Square[], pick: (n: number) => number): Square {
  const { cols, above } = indexOf(grid);
  const skipped = taken.map(({ row, col }) => (above[row - 1] as number) + countBelow(cols[row - 1] ?? [], col));
  let rank = pick((above[grid.length] as number) - taken.length);
  sortFew(skipped);
  // Each taken square at or before the pick pushes it on by one.
  for (const each of skipped) if (each <= rank) rank++;
  const row = countBelow(above, rank + 1);
  return { row, col: cols[row - 1]?.[rank - (above[row - 1] as number)] as number };
}
