import { type Grid, sizeOf } from '../engine/grid.ts';
import { CHARS, type Char, GROUND, isSolid } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import { TILE_SETS } from './frames.ts';
import { type Alike, houseOf, joinOf, nooksOf, sidesOf } from './joins.ts';
import { hash } from './noise.ts';
import { type Prop, propsOf } from './props.ts';
import type { Region } from './regions.ts';
import { survey } from './soil-map.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

export type { Prop } from './props.ts';
export { charOfTile, isAnimated, tileAtBeat } from './tiles.ts';

/** Bottom to top, all under the actors. */
export const LAYERS = ['ground', 'blend', 'under', 'piece', 'top'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Tiling {
  /** The tile on each layer of a square, or -1. Off the area, it is the scenery round the board. */
  tiles(row: number, col: number): Record<Layer, number>;
  /** Found on first use, by a scan of the whole area: keep them across small changes. */
  readonly props: readonly Prop[];
}

/** A set of peaks starts with the halves of its two wide ones. */
const WIDE_HALVES = 4;

/** The width, in squares, of the band in which two kinds of wilderness mingle. */
const STRAY = 14;

const BARE = { ground: NO_TILE, blend: NO_TILE, under: NO_TILE, piece: NO_TILE, top: NO_TILE };

/** Picks the pictures for a terrain, which has no hero or monsters drawn in. */
export function autotile(terrain: Grid, look: Look | 'ascii'): Tiling {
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

  /** A mountain's tile, or the part of it that rises into the square above. Pairs, laid like bricks, share a peak. */
  function peakAt(row: number, col: number, part: '' | '-top' | '-foot'): number {
    const half = (row + col) & 1;
    const paired = at(row, col + 1 - half * 2) === 'M';
    const west = paired ? col - half : col;
    const style = `peak-${plotAt(row, west).region.peak}` as const;
    const is = (right: number): number => Number(at(row, col + right) === 'M');
    if (part === '-foot') return tileOf(`${style}-foot`, is(-1) + is(1) * 2);
    const chance = hash(west, row);
    const lone = WIDE_HALVES + Math.floor(chance * (TILE_SETS[style] - WIDE_HALVES));
    return tileOf(`${style}${part}`, paired ? (chance < 0.5 ? 0 : 2) + half : lone);
  }

  /** The part of a tall piece that rises into the square above it. */
  function summitOf(row: number, col: number): number {
    if (at(row, col) === 'T') return variantOf(`tree-${plotAt(row, col).region.tree}-top`, hash(col, row));
    return at(row, col) === 'M' ? peakAt(row, col, '-top') : NO_TILE;
  }

  /** Light comes from the upper left, so walls shade what lies south and east of them. */
  function shadowAt(row: number, col: number): number {
    const casts = (up: number, left: number): number => Number(at(row - up, col - left) === '#');
    const from = casts(1, 0) + casts(0, 1) * 2 + casts(1, 1) * 4;
    return from ? tileOf('shade', from - 1) : NO_TILE;
  }

  /** Off the area, the country of the nearest square runs on as wilderness. */
  function scenery(row: number, col: number): Record<Layer, number> {
    const nearest = (across: number): Region => {
      if (across < 1 || across > cols) return plotAt(1, across < 1 ? 1 : cols).region;
      return plotAt(row < 1 ? 1 : rows, across).region;
    };
    const { wild, edge } = nearest(col);
    const west = row < 1 || row > rows ? nearest(col - 1).wild : wild;
    // Each kind strays into the next, so that their border is no straight line.
    const stray = row < 1 || row > rows ? nearest(col + Math.round((hash(col, row, 8) - 0.5) * STRAY)).wild : wild;
    let blend = stray === wild ? NO_TILE : tileOf(`wild-${stray}-stray`);
    if (west !== wild) blend = tileOf(`wild-${west}-west`);
    return {
      ground: variantOf(`wild-${wild}`, blend === NO_TILE ? hash(col, row) : 0),
      blend,
      under: edgeAt(`edge-${edge}`, row, col),
      piece: NO_TILE,
      top: summitOf(row + 1, col),
    };
  }

  function tiles(row: number, col: number): Record<Layer, number> {
    const char = at(row, col);
    if (!char) return scenery(row, col);
    const { ground, blend, litter, region } = plotAt(row, col);
    const chance = hash(col, row);
    let top = summitOf(row + 1, col);
    const alike: Alike = (down, right) => at(row + down, col + right) === char;
    if (char === 'M') return { ground, blend, under: peakAt(row, col, '-foot'), piece: peakAt(row, col, ''), top };
    let under = shadowAt(row, col);
    if (under === NO_TILE && char === GROUND) under = litter;
    // A peak or a tree must not hide a piece that can be stepped on, so there it goes behind.
    if (top !== NO_TILE && char !== GROUND && !isSolid(char)) [under, top] = [top, NO_TILE];
    if (top === NO_TILE) top = trimOf(char, region, alike, chance);
    return { ground, blend, under, piece: pieceOf(char, region, alike, chance), top };
  }

  let props: readonly Prop[] | undefined;
  return {
    tiles,
    get props(): readonly Prop[] {
      props ??= propsOf(terrain, (row, col) => plotAt(row, col).region);
      return props;
    },
  };
}

function pieceOf(char: Char, region: Region, alike: Alike, chance: number): number {
  switch (char) {
    case '#':
      return tileOf(`wall-${region.wall}`, joinOf(alike));
    case 'b':
      return tileOf(`house-${region.house}`, houseOf(alike));
    case '~':
      return tileOf(`water-${region.water}`, sidesOf(alike));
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

/** A lake's inner corners or its ripples, and now and then something afloat, or on the face of a wall. */
function trimOf(char: Char, region: Region, alike: Alike, chance: number): number {
  if (char === '~') {
    const nooks = nooksOf(alike);
    if (nooks) return tileOf(`water-${region.water}-nook`, nooks - 1);
    return chance < 0.2
      ? variantOf(`water-${region.water}-trim`, chance / 0.2)
      : variantOf(`ripple-${region.ripple}`, chance);
  }
  if (char === '#' && chance < 0.3 && !alike(1, 0) && sidesOf(alike))
    return variantOf(`wall-${region.wall}-trim`, chance / 0.3);
  return NO_TILE;
}
