// World coordinates are art pixels, with the top left of square 1,1 at the origin.
import { TILE } from '../../art/frames.ts';
import type { Square } from '../../engine/squares.ts';
import type { Point } from '../../game/page.ts';

export function centerOf({ row, col }: Square): Point {
  return { x: (col - 0.5) * TILE, y: (row - 0.5) * TILE };
}

export function above(square: Square, pixels: number): Point {
  const { x, y } = centerOf(square);
  return { x, y: y - pixels };
}

export function squareAt({ x, y }: Point): Square {
  return { row: Math.ceil(y / TILE), col: Math.ceil(x / TILE) };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
