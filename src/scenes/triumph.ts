// What a win leaves on the board. The ending's scene brings it in, and GameOver keeps it.
import type { FrameName } from '../art/frames.ts';
import { hash } from '../art/noise.ts';
import { charAt } from '../engine/grid.ts';
import { GROUND } from '../engine/pieces.ts';
import type { Square } from '../engine/squares.ts';
import { type State, terrainOf } from '../engine/state.ts';
import { DEPTH } from './atlas.ts';

/** Behind the fountain and Mount Doom. */
export const TRIUMPH_DEPTH = DEPTH.props - 1;
/** In squares. */
const REACH = 4;

interface Bloom {
  readonly square: Square;
  readonly frame: FrameName;
  /** From 0 at the goal to 1 at the furthest. */
  readonly far: number;
}

/** Flowers on the open ground round the goal, thinning outward. */
export function bloomsRound(state: State, goal: Square): Bloom[] {
  const terrain = terrainOf(state);
  const blooms: Bloom[] = [];
  for (let row = goal.row - REACH; row <= goal.row + REACH; row++) {
    for (let col = goal.col - REACH; col <= goal.col + REACH; col++) {
      const square = { row, col };
      const far = Math.hypot(row - goal.row, col - goal.col) / REACH;
      if (charAt(terrain, square) === GROUND && far < 0.4 + 0.6 * hash(col, row))
        blooms.push({ square, frame: hash(col, row, 1) < 0.5 ? 'bloom-0' : 'bloom-1', far });
    }
  }
  return blooms;
}
