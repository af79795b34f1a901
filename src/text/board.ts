// The board as the terminal shows it. The reader takes it back as the same grid.
import { gatesOf } from '../engine/gates.ts';
import { type Grid, sizeOf } from '../engine/grid.ts';
import { huntsRing } from '../engine/monster-choices.ts';
import { sameSquare } from '../engine/squares.ts';
import { gatesOpen, monstersHere, platesOf, type State, terrainOf, visibleGrid } from '../engine/state.ts';
import { capital, squareName, theMonster } from './names.ts';
import { tellPlate } from './square-contents.ts';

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

/** A line for each omen in the hero's area, in turn order, and for each monster that hunts the Ring. */
export function listOmens(state: State): string[] {
  if (state.status !== 'playing') return [];
  return monstersHere(state).flatMap((monster) => {
    const who = `${capital(theMonster(monster.kind))} at ${squareName(monster)}`;
    if (huntsRing(state, monster)) return `${who} is hunting you.`;
    if (!monster.omen) return [];
    const plan = sameSquare(monster, monster.omen) ? 'stay where it is' : `go to ${squareName(monster.omen)}`;
    return `${who} means to ${plan}.`;
  });
}

/** A line for each gate and plate of the hero's area, since the map's letters do not say how they stand. */
export function listGates(state: State): string[] {
  const [terrain, grid] = [terrainOf(state), visibleGrid(state)];
  return [
    ...gatesOf(terrain).map((gate) => `The gate at ${squareName(gate)} is ${gatesOpen(state) ? 'open' : 'shut'}.`),
    ...platesOf(terrain).map((plate) => `The plate at ${squareName(plate)} is ${tellPlate(state, grid, plate)}.`),
  ];
}
