import { charAt, findSquares, type Grid } from '../engine/grid.ts';
import type { Square } from '../engine/squares.ts';
import { FRAMES, type FrameName, TILE } from './frames.ts';

/** Decoration that is larger than a tile, or moves. It shows one of its frames a beat, in a loop. */
export interface Prop {
  readonly frames: readonly FrameName[];
  /** The top left, in art pixels from the top left of square 1,1. */
  readonly x: number;
  readonly y: number;
  /** Whether it is drawn over the actors. */
  readonly over: boolean;
}

/** Each prop is a sprite, so a huge area gets only so many of a kind. The tiles alone show every piece. */
const MOST = 48;

/** The frames `name-0`, `name-1` and so on. */
export function loopOf(name: string): FrameName[] {
  const frames: FrameName[] = [];
  while (`${name}-${frames.length}` in FRAMES) frames.push(`${name}-${frames.length}` as FrameName);
  return frames;
}

/** Centred on a square, with its middle `rise` pixels above the square's. */
function propAt({ row, col }: Square, frames: readonly FrameName[], rise: number): Prop {
  const [, , width, height] = FRAMES[frames[0] as FrameName];
  return { frames, x: (col - 0.5) * TILE - width / 2, y: (row - 0.5) * TILE - height / 2 - rise, over: false };
}

export function propsOf(terrain: Grid, torches: boolean): Prop[] {
  const near = ({ row, col }: Square, down: number, right: number): string =>
    charAt(terrain, { row: row + down, col: col + right }) ?? ' ';
  const all = (wanted: string, suits: (square: Square) => boolean = () => true): Square[] => {
    const squares = findSquares(terrain, (char) => char === wanted).filter(suits);
    return squares.filter((_, at) => at % Math.ceil(squares.length / MOST) === 0);
  };
  const lights: Prop[] = [];
  const things: Prop[] = [];

  const sconce = (square: Square): boolean =>
    torches && (square.col + square.row * 2) % 4 === 1 && near(square, 1, 0) === '.';
  for (const square of all('#', sconce)) {
    lights.push(propAt(square, ['glow-torch'], -8));
    things.push(propAt(square, loopOf('torch'), -1));
  }
  for (const square of all('>')) lights.push(propAt(square, ['glow-torch'], 0));
  for (const square of all('f')) {
    if (torches) lights.push(propAt(square, ['glow-fountain'], 0));
    things.push(propAt(square, loopOf('fountain'), 5));
  }
  for (const square of all('D')) {
    // The great cone would hide a piece that stood just behind it.
    const roomy = /[.M ]/.test(near(square, -1, 0));
    lights.push(propAt(square, ['glow-doom'], 4));
    if (roomy) things.push(propAt(square, loopOf('doom'), 7));
    things.push(propAt(square, loopOf('plume'), roomy ? 33 : 19));
  }
  return [...lights, ...things];
}
