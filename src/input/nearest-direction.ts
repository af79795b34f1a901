import type { Direction, Moves } from '../engine/squares.ts';

const CLOCKWISE: readonly Direction[] = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];

/** The nearest allowed direction to a swipe or a stick, with y growing southward. */
export function directionOf(x: number, y: number, moves: Moves): Direction {
  const sector = Math.round((Math.atan2(y, x) / (2 * Math.PI)) * moves);
  return CLOCKWISE.at(sector * (8 / moves)) as Direction;
}
