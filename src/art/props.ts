import { charAt, findSquares, type Grid } from '../engine/grid.ts';
import type { Square } from '../engine/squares.ts';
import { FRAMES, type FrameName, TILE } from './frames.ts';
import { hash } from './noise.ts';
import type { Region } from './regions.ts';

/** Decoration that is larger than a tile, or moves. It shows one of its frames a beat, in a loop. */
export interface Prop {
  readonly frames: readonly FrameName[];
  /** The top left, in art pixels from the top left of square 1,1. */
  readonly x: number;
  readonly y: number;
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
  return { frames, x: (col - 0.5) * TILE - width / 2, y: (row - 0.5) * TILE - height / 2 - rise };
}

export function propsOf(terrain: Grid, regionAt: (row: number, col: number) => Region): Prop[] {
  const near = ({ row, col }: Square, down: number, right: number): string =>
    charAt(terrain, { row: row + down, col: col + right }) ?? ' ';
  const all = (wanted: string, suits: (square: Square) => boolean = () => true): Square[] => {
    const squares = findSquares(terrain, (char) => wanted.includes(char)).filter(suits);
    return squares.filter((_, at) => at % Math.ceil(squares.length / MOST) === 0);
  };
  const { torches } = regionAt(1, 1);
  const lights: Prop[] = [];
  const things: Prop[] = [];

  const sconce = (square: Square): boolean =>
    torches && (square.col + square.row * 2) % 4 === 1 && near(square, 1, 0) === '.';
  for (const square of all('#', sconce)) {
    lights.push(propAt(square, ['glow-torch'], -8));
    things.push(propAt(square, loopOf('torch'), -1));
  }
  // These take no notice of bushes, keys and doors, so that they stay put when one is cleared.
  const haunts = (litter: Region['litter'], odds: number): Square[] =>
    all('.ukd', ({ row, col }) => hash(col, row, 9) < odds && regionAt(row, col).litter === litter);
  for (const square of haunts('heath', 0.06)) lights.push(propAt(square, ['mist'], 0));
  for (const square of haunts('ash', 0.07)) things.push(propAt(square, loopOf('spark'), 4));
  for (const square of haunts('green', 0.025)) things.push(propAt(square, loopOf('butterfly'), 5));
  for (const square of all('>')) lights.push(propAt(square, ['glow-torch'], 0));
  for (const square of all('f')) {
    if (torches) lights.push(propAt(square, ['glow-fountain'], 0));
    things.push(propAt(square, loopOf('fountain'), 5));
  }
  for (const square of all('D')) {
    // The great cone and its smoke give way to any piece that they would hide.
    const open = (pattern: RegExp, down: number, right: number): boolean => pattern.test(near(square, down, right));
    const roomy = open(/[.M ]/, -1, 0) && open(/[^kXt>]/, 0, -1) && open(/[^kXt>]/, 0, 1);
    lights.push(propAt(square, ['glow-doom'], 4));
    if (roomy) things.push(propAt(square, loopOf('doom'), 5));
    if (roomy && open(/[^kdXt>]/, -2, 0)) things.push(propAt(square, loopOf('plume'), 30));
  }
  return [...lights, ...things];
}
