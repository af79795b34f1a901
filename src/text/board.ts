// The board as the terminal shows it. The reader takes it back as the same grid.
import { type Grid, sizeOf } from '../engine/grid.ts';
import { sameSquare } from '../engine/squares.ts';
import { monstersHere, type State } from '../engine/state.ts';
import { monsterName, squareName } from './names.ts';

/** The most columns that fit in 80 characters with a space between them. */
const MOST_SPACED = 36;

/** Column numbers written downward, one line a digit, so that each stands over its own column. */
function rulers(cols: number): string[][] {
  const depth = String(cols).length;
  const numbers = Array.from({ length: cols }, (_, col) => String(col + 1).padStart(depth));
  return Array.from({ length: depth }, (_, digit) => numbers.map((number) => number.charAt(digit)));
}

/** The map in a frame, with its row and column numbers. */
export function drawBoard(grid: Grid): string[] {
  const { rows, cols } = sizeOf(grid);
  const gap = cols > MOST_SPACED ? '' : ' ';
  const across = (cells: readonly string[]): string => gap + cells.join(gap) + gap;
  const margin = ' '.repeat(String(rows).length + 1);
  const edge = `${margin}+${'-'.repeat(across([...(grid[0] ?? '')]).length)}+`;
  return [
    ...rulers(cols).map((digits) => `${margin} ${across(digits)}`.trimEnd()),
    edge,
    ...grid.map((line, row) => `${`${row + 1} `.padStart(margin.length)}|${across([...line])}|`),
    edge,
  ];
}

/** A line for each omen in the hero's area, in turn order. */
export function listOmens(state: State): string[] {
  if (state.status !== 'playing') return [];
  return monstersHere(state).flatMap((monster) => {
    if (!monster.omen) return [];
    const plan = sameSquare(monster, monster.omen) ? 'stay where it is' : `go to ${squareName(monster.omen)}`;
    return `The ${monsterName(monster.kind)} at ${squareName(monster)} means to ${plan}.`;
  });
}
