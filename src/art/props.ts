import { charAt, findSquares, type Grid } from '../engine/grid.ts';
import { CHARS, GROUND, isSolid, traitsOf } from '../engine/pieces.ts';
import type { Square } from '../engine/squares.ts';
import { FRAMES, type FrameName, TILE } from './frames.ts';
import { bridgeAt, type RegionAt } from './landmarks.ts';
import { hash } from './noise.ts';
import type { Region } from './regions.ts';

/** Decoration that is larger than a tile, or moves. Its frames loop, one each beat. */
export interface Prop {
  readonly frames: readonly FrameName[];
  /** The top left, in art pixels from the top left of square 1,1. */
  readonly x: number;
  readonly y: number;
}

/** Each prop is a sprite, so a huge area gets only so many of a kind. The tiles alone show every piece. */
const MAX_PER_KIND = 48;

/** Ground, and the pieces that become ground. */
const GROUND_OR_CLEARABLE = CHARS.filter((char) => char === GROUND || traitsOf(char).clearedByHero).join('');
const SOLID = CHARS.filter(isSolid).join('');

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

export function propsOf(terrain: Grid, regionAt: RegionAt): Prop[] {
  const near = ({ row, col }: Square, down: number, right: number): string =>
    charAt(terrain, { row: row + down, col: col + right }) ?? ' ';
  const squaresWith = (wanted: string, suits: (square: Square) => boolean = () => true): Square[] => {
    const squares = findSquares(terrain, (char) => wanted.includes(char)).filter(suits);
    return squares.filter((_, at) => at % Math.ceil(squares.length / MAX_PER_KIND) === 0);
  };
  const { torches } = regionAt(1, 1);
  const lights: Prop[] = [];
  const objects: Prop[] = [];

  const hasTorch = (square: Square): boolean =>
    torches && (square.col + square.row * 2) % 4 === 1 && near(square, 1, 0) === GROUND;
  for (const square of squaresWith('#', hasTorch)) {
    lights.push(propAt(square, ['glow-torch'], -8));
    objects.push(propAt(square, loopOf('torch'), -1));
  }
  // These take no notice of bushes, keys and doors, so that they stay put when one is cleared.
  const scatter = (litter: Region['litter'], odds: number): Square[] =>
    squaresWith(
      GROUND_OR_CLEARABLE,
      ({ row, col }) => hash(col, row, 9) < odds && regionAt(row, col).litter === litter,
    );
  for (const square of scatter('heath', 0.06)) lights.push(propAt(square, ['mist'], 0));
  for (const square of scatter('ash', 0.07)) objects.push(propAt(square, loopOf('spark'), 4));
  for (const square of scatter('green', 0.025)) objects.push(propAt(square, loopOf('butterfly'), 5));
  const hasCobweb = (square: Square): boolean =>
    near(square, -1, 0) === 'M' && near(square, 0, -1) === 'M' && regionAt(square.row, square.col).peak === 'cave';
  for (const square of squaresWith(GROUND, hasCobweb)) objects.push(propAt(square, ['cobweb'], 0));
  // A bridge that leads to the way onward is a jetty, and the ferry lies south of it.
  const hasFerry = (square: Square): boolean =>
    near(square, -1, 0) === '>' && bridgeAt(terrain, regionAt, square.row - 1, square.col) === 'west-east';
  for (const square of squaresWith('~', hasFerry)) objects.push(propAt(square, ['ferry'], 0));
  // Ducks keep to narrow water, so that a wide lake is not covered with them.
  const hasBanks = (square: Square, down: number, right: number): boolean =>
    near(square, down, right) === GROUND && near(square, -down, -right) === GROUND;
  const hasDuck = (square: Square): boolean =>
    hash(square.col, square.row, 10) < 0.2 &&
    (hasBanks(square, 1, 0) || hasBanks(square, 0, 1)) &&
    regionAt(square.row, square.col).water === 'clear';
  for (const square of squaresWith('~', hasDuck)) objects.push(propAt(square, loopOf('duck'), -1));
  for (const square of squaresWith('>')) lights.push(propAt(square, ['glow-torch'], 0));
  for (const square of squaresWith('f')) {
    if (torches) lights.push(propAt(square, ['glow-fountain'], 0));
    objects.push(propAt(square, loopOf('fountain'), 5));
  }
  for (const square of squaresWith('D')) {
    // The large cone and its smoke are left out if they would hide a piece that is not listed here.
    const mayCover = (chars: string, down: number, right: number): boolean =>
      ` ${GROUND}${chars}`.includes(near(square, down, right));
    const hasRoom = mayCover('M', -1, 0) && [-1, 1].every((right) => mayCover(`${SOLID}udD`, 0, right));
    lights.push(propAt(square, ['glow-doom'], 4));
    if (hasRoom) objects.push(propAt(square, loopOf('doom'), 5));
    if (hasRoom && mayCover(`${SOLID}uD`, -2, 0)) objects.push(propAt(square, loopOf('plume'), 30));
  }
  return [...lights, ...objects];
}
