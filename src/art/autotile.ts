import { type Grid, sizeOf } from '../engine/grid.ts';
import { GROUND, isSolid, type TerrainChar } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import { TILE_SETS } from './frames.ts';
import type { SamePiece } from './joins.ts';
import { bridgeAt, type RegionAt } from './landmarks.ts';
import { hash } from './noise.ts';
import { type Bars, pieceTile, trimTile, wallSetOf } from './piece-tiles.ts';
import { type Prop, propsOf } from './props.ts';
import type { Region } from './regions.ts';
import { soilMap } from './soil-map.ts';
import { SPRITE_NAMES } from './sprite-names.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

export type { Prop } from './props.ts';
export { charOfTile, isAnimated, tileAtBeat } from './tiles.ts';

/** Bottom to top, all under the actors. */
export const LAYERS = ['ground', 'blend', 'under', 'piece', 'top'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Tiling {
  /** The tile on each layer of a square, or -1. Off the area, it is the scenery round the board. */
  tiles(row: number, col: number): Record<Layer, number>;
  /** Computed on first use, by a scan of the whole area, so keep them across small changes. */
  readonly props: readonly Prop[];
}

/** A set of peaks starts with two peaks that are two tiles wide. */
const WIDE_PEAK_TILES = 4;

/** The width, in squares, of the band in which two kinds of wilderness mix. */
const MIX_WIDTH = 14;

const NO_TILES = { ground: NO_TILE, blend: NO_TILE, under: NO_TILE, piece: NO_TILE, top: NO_TILE };

/** Picks the pictures for a terrain, which has no hero or monsters drawn in. */
export function autotile(terrain: Grid, look: Look | 'ascii'): Tiling {
  const { rows, cols } = sizeOf(terrain);
  const at = (row: number, col: number): TerrainChar | undefined =>
    terrain[row - 1]?.[col - 1] as TerrainChar | undefined;

  /** The part of a three-by-three frame that a square off the area shows, if it touches the area. */
  function edgeAt(set: `edge-${Region['edge'] | 'ascii'}`, row: number, col: number): number {
    if (row < 0 || col < 0 || row > rows + 1 || col > cols + 1) return NO_TILE;
    const third = (place: number, last: number): number => (place < 1 ? 0 : place > last ? 2 : 1);
    return tileOf(set, third(row, rows) * 3 + third(col, cols));
  }

  function asciiTiles(row: number, col: number): Record<Layer, number> {
    const char = at(row, col);
    if (!char) return { ...NO_TILES, ground: tileOf('backing'), under: edgeAt('edge-ascii', row, col) };
    const layer = char === GROUND ? 'under' : 'piece';
    return { ...NO_TILES, ground: tileOf('backing', 1), [layer]: tileOf(`${SPRITE_NAMES[char]}-ascii`) };
  }
  if (look === 'ascii') return { tiles: asciiTiles, props: [] };

  const soilAt = soilMap(terrain, look);
  const regionAt: RegionAt = (row, col) => soilAt(row, col).region;

  /**
   * A mountain's tile, its foothills, or the part of it that rises into the square above.
   * Two side by side share a wide peak, and the pairs are staggered from row to row. A cave has no peaks.
   */
  function peakAt(row: number, col: number, part: '' | '-top' | '-foot'): number {
    const half = (row + col) & 1;
    const paired = at(row, col + 1 - half * 2) === 'M';
    const west = paired ? col - half : col;
    const { peak } = soilAt(row, west).region;
    if (peak === 'cave') return NO_TILE;
    const style = `peak-${peak}` as const;
    const is = (right: number): number => Number(at(row, col + right) === 'M');
    if (part === '-foot') return tileOf(`${style}-foot`, is(-1) + is(1) * 2);
    const random = hash(west, row);
    const lone = WIDE_PEAK_TILES + Math.floor(random * (TILE_SETS[style] - WIDE_PEAK_TILES));
    return tileOf(`${style}${part}`, paired ? (random < 0.5 ? 0 : 2) + half : lone);
  }

  /** The part of a tall piece that rises into the square above it. */
  function overhangOf(row: number, col: number): number {
    if (at(row, col) === 'T') return variantOf(`tree-${soilAt(row, col).region.tree}-top`, hash(col, row));
    return at(row, col) === 'M' ? peakAt(row, col, '-top') : NO_TILE;
  }

  /** Light comes from the upper left, so walls shade what lies south and east of them. */
  function shadowAt(row: number, col: number, region: Region): number {
    const casts = (up: number, left: number): number => Number(wallSetOf(at(row - up, col - left), region) !== null);
    const from = casts(1, 0) + casts(0, 1) * 2 + casts(1, 1) * 4;
    return from ? tileOf('shade', from - 1) : NO_TILE;
  }

  /** Off the area lies the wilderness of the nearest square's region. */
  function scenery(row: number, col: number): Record<Layer, number> {
    const nearest = (across: number): Region => {
      if (across < 1 || across > cols) return soilAt(1, across < 1 ? 1 : cols).region;
      return soilAt(row < 1 ? 1 : rows, across).region;
    };
    const { wild, edge } = nearest(col);
    const west = row < 1 || row > rows ? nearest(col - 1).wild : wild;
    // Each kind is scattered into the next, so that their border is not straight.
    const mixedIn =
      row < 1 || row > rows ? nearest(col + Math.round((hash(col, row, 8) - 0.5) * MIX_WIDTH)).wild : wild;
    let blend = mixedIn === wild ? NO_TILE : tileOf(`wild-${mixedIn}-single`);
    if (west !== wild) blend = tileOf(`wild-${west}-west`);
    return {
      ground: variantOf(`wild-${wild}`, blend === NO_TILE ? hash(col, row) : 0),
      blend,
      under: edgeAt(`edge-${edge}`, row, col),
      piece: NO_TILE,
      top: overhangOf(row + 1, col),
    };
  }

  function tiles(row: number, col: number): Record<Layer, number> {
    const char = at(row, col);
    if (!char) return scenery(row, col);
    const { ground, blend, litter, region } = soilAt(row, col);
    const random = hash(col, row);
    let top = overhangOf(row + 1, col);
    // Water has no bank where it runs under a bridge.
    const same: SamePiece = (down, right) =>
      at(row + down, col + right) === char ||
      (char === '~' && bridgeAt(terrain, regionAt, row + down, col + right) !== null);
    if (char === 'M' && region.peak !== 'cave')
      return { ground, blend, under: peakAt(row, col, '-foot'), piece: peakAt(row, col, ''), top };
    let under = shadowAt(row, col, region);
    const bridge = bridgeAt(terrain, regionAt, row, col);
    if (under === NO_TILE && char === GROUND && !bridge) under = litter;
    // A peak or a tree must not hide a piece that can be stepped on, so there it goes behind.
    if (top !== NO_TILE && char !== GROUND && !isSolid(char)) [under, top] = [top, NO_TILE];
    if (top === NO_TILE) top = trimTile(char, region, same, random);
    const cover = bridge ? tileOf('bridge', bridge === 'west-east' ? 0 : 1) : blend;
    const bars: Bars = (down, right) => same(down, right) || isSolid(at(row + down, col + right) ?? '#');
    return { ground, blend: cover, under, piece: pieceTile(char, region, same, bars, random), top };
  }

  let props: readonly Prop[] | undefined;
  return {
    tiles,
    get props(): readonly Prop[] {
      props ??= propsOf(terrain, regionAt);
      return props;
    },
  };
}
