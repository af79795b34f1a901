// The tile that shows a piece, and the decoration on it.
import type { TerrainChar } from '../engine/pieces.ts';
import { houseIndex, innerCornersOf, type SamePiece, sidesOf, wallIndex } from './joins.ts';
import type { Region } from './regions.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

/** The tiles of a piece that is drawn as a wall, with a top and a face. Underground, a mountain is one. */
export function wallSetOf(
  char: TerrainChar | undefined,
  region: Region,
): `wall-${Region['wall']}` | 'peak-cave' | null {
  if (char === '#') return `wall-${region.wall}`;
  return char === 'M' && region.peak === 'cave' ? 'peak-cave' : null;
}

/** Whether the neighbour that lies so far down and to the right could be part of a gate's wall. */
export type Bars = (down: number, right: number) => boolean;

/** A mountain here is a cave's wall. In the open they are drawn in pairs: see `peakAt` in autotile.ts. */
export function pieceTile(char: TerrainChar, region: Region, same: SamePiece, bars: Bars, random: number): number {
  switch (char) {
    case '.':
      return NO_TILE;
    case '#':
      return tileOf(`wall-${region.wall}`, wallIndex(same));
    case 'M':
      return tileOf('peak-cave', wallIndex(same));
    case 'b':
      return tileOf(`house-${region.house}`, houseIndex(same));
    case '~':
      return tileOf(`water-${region.water}`, sidesOf(same));
    case 'T':
      return variantOf(`tree-${region.tree}`, random);
    case 'u':
      return variantOf(`bush-${region.bush}`, random);
    case 'X':
      return tileOf(`stairs-${region.stairs}`);
    case 'k':
      return tileOf('key-gold');
    case 'd':
      return tileOf('door-oak');
    case 't':
      return tileOf('teleporter-rune');
    case 'v':
      return tileOf('pit-earth');
    case 'p':
      return tileOf('plate-brass');
    case 'g':
      return tileOf(+bars(-1, 0) + +bars(1, 0) > +bars(0, -1) + +bars(0, 1) ? 'gate-along' : 'gate-across');
    case 'f':
      return tileOf('fountain-basin');
    case 'D':
      return tileOf('doom-cone');
    case '>':
      return tileOf('onward-gate');
  }
}

/** Decoration over a piece: a lake's inner corners, ripples or floating things, or something on the face of a wall. */
export function trimTile(char: TerrainChar, region: Region, same: SamePiece, random: number): number {
  if (char === '~') {
    const innerCorners = innerCornersOf(same);
    if (innerCorners) return tileOf(`water-${region.water}-corner`, innerCorners - 1);
    return random < 0.2
      ? variantOf(`water-${region.water}-trim`, random / 0.2)
      : variantOf(`ripple-${region.ripple}`, random);
  }
  const wall = wallSetOf(char, region);
  if (wall && random < 0.3 && !same(1, 0) && sidesOf(same)) return variantOf(`${wall}-trim`, random / 0.3);
  return NO_TILE;
}
