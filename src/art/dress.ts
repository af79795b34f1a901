import { type Grid, sizeOf } from '../engine/grid.ts';
import { CHARS, type Char, GROUND } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import { type Alike, joinOf, sidesOf } from './joins.ts';
import { survey } from './land.ts';
import { hash } from './noise.ts';
import { type Prop, propsOf } from './props.ts';
import { LANDS, type Region } from './regions.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

export type { Prop } from './props.ts';
export { charOfTile, isAnimated, tileAtBeat } from './tiles.ts';

/** Bottom to top, all under the actors. */
export const LAYERS = ['ground', 'blend', 'under', 'piece', 'top'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Dresser {
  /** The tile on each layer of a square, or -1. Off the area, it is the scenery round the board. */
  tiles(row: number, col: number): Record<Layer, number>;
  readonly props: readonly Prop[];
}

const BARE = { ground: NO_TILE, blend: NO_TILE, under: NO_TILE, piece: NO_TILE, top: NO_TILE };

/** Picks the pictures for a terrain, which has no hero or monsters drawn in. */
export function dress(terrain: Grid, look: Look | 'ascii'): Dresser {
  const { rows, cols } = sizeOf(terrain);
  const at = (row: number, col: number): Char | undefined => terrain[row - 1]?.[col - 1] as Char | undefined;

  /** The part of a three-by-three frame that a square off the area shows, if it touches the area. */
  function edgeAt(set: `edge-${Region['edge'] | 'ascii'}`, row: number, col: number): number {
    if (row < 0 || col < 0 || row > rows + 1 || col > cols + 1) return NO_TILE;
    const third = (place: number, last: number): number => (place < 1 ? 0 : place > last ? 2 : 1);
    return tileOf(set, third(row, rows) * 3 + third(col, cols));
  }

  function letters(row: number, col: number): Record<Layer, number> {
    const char = at(row, col);
    if (!char) return { ...BARE, ground: tileOf('screen'), under: edgeAt('edge-ascii', row, col) };
    if (char === GROUND) return { ...BARE, ground: tileOf('screen', 1), under: tileOf('ascii', CHARS.indexOf(char)) };
    return { ...BARE, ground: tileOf('screen', 1), piece: tileOf('ascii', CHARS.indexOf(char)) };
  }
  if (look === 'ascii') return { tiles: letters, props: [] };

  const plotAt = survey(terrain, look);

  /** The part of a tall piece that rises into the square above it. */
  function summitOf(row: number, col: number): number {
    const char = at(row, col);
    if (char !== 'M' && char !== 'T') return NO_TILE;
    const { peak, tree } = plotAt(row, col).region;
    return variantOf(char === 'M' ? `peak-${peak}-top` : `tree-${tree}-top`, hash(col, row));
  }

  /** Light comes from the upper left, so walls and houses shade what lies south and east of them. */
  function shadowAt(row: number, col: number): number {
    const casts = (up: number, left: number): number => Number(/[#b]/.test(at(row - up, col - left) ?? ''));
    const from = casts(1, 0) + casts(0, 1) * 2 + casts(1, 1) * 4;
    return from ? tileOf('shade', from - 1) : NO_TILE;
  }

  function tiles(row: number, col: number): Record<Layer, number> {
    const { ground, blend, region } = plotAt(row, col);
    const char = at(row, col);
    const chance = hash(col, row);
    let top = summitOf(row + 1, col);
    if (!char) {
      const under = edgeAt(`edge-${region.edge}`, row, col);
      return { ...BARE, ground: variantOf(`wild-${region.wild}`, chance), under, top };
    }
    const alike: Alike = (down, right) => at(row + down, col + right) === char;
    const under = char === 'M' ? tileOf(`peak-${region.peak}-foot`, sidesOf(alike)) : shadowAt(row, col);
    if (top === NO_TILE) top = trimOf(char, region, alike, chance);
    return { ground, blend, under, piece: pieceOf(char, region, alike, chance), top };
  }

  return {
    tiles,
    props: propsOf(
      terrain,
      LANDS[look].some(([, region]) => region.torches),
    ),
  };
}

function pieceOf(char: Char, region: Region, alike: Alike, chance: number): number {
  switch (char) {
    case '#':
      return tileOf(`wall-${region.wall}`, joinOf(alike));
    case 'b':
      return tileOf(`house-${region.house}`, sidesOf(alike));
    case '~':
      return tileOf(`water-${region.water}`, sidesOf(alike));
    case 'M':
      return variantOf(`peak-${region.peak}`, chance);
    case 'T':
      return variantOf(`tree-${region.tree}`, chance);
    case 'u':
      return variantOf(`bush-${region.bush}`, chance);
    case 'X':
      return tileOf(`stairs-${region.stairs}`);
    case 'k':
      return tileOf('key-gold');
    case 'd':
      return tileOf('door-oak');
    case 't':
      return tileOf('teleporter-rune');
    case 'f':
      return tileOf('fountain-basin');
    case 'D':
      return tileOf('doom-cone');
    case '>':
      return tileOf('onward-gate');
    default:
      return NO_TILE;
  }
}

/** Ripples on water, and now and then something on the face of a wall. */
function trimOf(char: Char, region: Region, alike: Alike, chance: number): number {
  if (char === '~') return variantOf(`ripple-${region.ripple}`, chance);
  if (char === '#' && chance < 0.4 && !alike(1, 0)) return variantOf(`wall-${region.wall}-trim`, chance / 0.4);
  return NO_TILE;
}
