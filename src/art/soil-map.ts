import { charAt, type Grid, sizeOf } from '../engine/grid.ts';
import type { Look } from '../engine/quest.ts';
import { neighbours, type Square } from '../engine/squares.ts';
import type { TileSet } from './frames.ts';
import { isCave } from './landmarks.ts';
import { hash, noise } from './noise.ts';
import { CAVE_BANDS, type Region, SOIL_BANDS, type SoilBand } from './regions.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

/** What lies under a square, whatever piece stands on it. */
export interface Soil {
  readonly ground: number;
  /** The next soil, where it covers some of the square's corners. */
  readonly blend: number;
  readonly litter: number;
  readonly region: Region;
}

/** The most bands of soil that one column may cross. */
const MAX_SLOPE = 0.45;

/** Gives the soil of any square. Soil is chosen at the squares' corners, so that its borders run across squares. */
export function soilMap(terrain: Grid, look: Look): (row: number, col: number) => Soil {
  const bands = isCave(terrain, look) ? CAVE_BANDS : SOIL_BANDS[look];
  const { rows, cols } = sizeOf(terrain);
  const slope = Math.min(bands.length / cols, MAX_SLOPE);

  /** The index in `bands` of the soil at the bottom right corner of a square. */
  function bandAt(row: number, col: number): number {
    const broadNoise = noise(col / 6, row / 4, rows) - 0.5;
    const fineNoise = hash(col, row, 2) - 0.5;
    let level = 1 + broadNoise + fineNoise * 0.4;
    // Across one square the sum changes by less than 1, so its corners never skip a soil.
    if (look === 'middle-earth')
      level = 3.15 + (col - cols / 2) * slope + (broadNoise * 1.3 + fineNoise * 0.45) * (1 - slope);
    if (look === 'town') {
      const around = [row - 1, row].map((line) => terrain[line]?.slice(Math.max(col - 1, 0), col + 1)).join('');
      level = /[bXf]/.test(around) ? 1 : 0.75 + broadNoise;
    }
    return Math.max(0, Math.min(bands.length - 1, Math.floor(level)));
  }

  /** A whole lake or house takes one band, so that no lake is half water and half lava. Cached by square. */
  const blockBands = new Map<number, number>();
  function blockBandAt(square: Square): number {
    const key = ({ row, col }: Square): number => row * (cols + 1) + col;
    if (!blockBands.has(key(square))) {
      const block = new Map([[key(square), square]]);
      for (const each of block.values()) {
        for (const next of neighbours(each, 4)) {
          if (charAt(terrain, next) === charAt(terrain, square)) block.set(key(next), next);
        }
      }
      const total = [...block.values()].reduce((sum, { row, col }) => sum + bandAt(row, col), 0);
      for (const each of block.keys()) blockBands.set(each, Math.round(total / block.size));
    }
    return blockBands.get(key(square)) as number;
  }

  return (row, col) => {
    const corners = [bandAt(row - 1, col - 1), bandAt(row - 1, col), bandAt(row, col - 1), bandAt(row, col)];
    const low = Math.min(...corners);
    const overlap = corners.reduce((mask, level, at) => mask | (level > low ? 1 << at : 0), 0);
    const [soil] = bands[low] as SoilBand;
    const ground = variantOf(`soil-${soil}`, hash(col, row, 1) ** 2);
    let regionBand = corners.filter((level) => level > low).length > 2 ? low + 1 : low;
    if (look === 'middle-earth' && /[~b]/.test(charAt(terrain, { row, col }) ?? ''))
      regionBand = blockBandAt({ row, col });
    const [, region] = bands[regionBand] as SoilBand;
    // Litter lies in patches, and never on a town's cobbles.
    const littered = hash(col, row, 5) < noise(col / 3, row / 3, 6) * (region.torches ? 0.3 : 0.85);
    return {
      ground,
      blend: overlap ? tileOf(`soil-${bands[low + 1]?.[0]}-blend` as TileSet, overlap - 1) : NO_TILE,
      litter:
        littered && !(look === 'town' && (overlap || low))
          ? variantOf(`litter-${region.litter}`, hash(col, row, 7) ** 1.7)
          : NO_TILE,
      region,
    };
  };
}
