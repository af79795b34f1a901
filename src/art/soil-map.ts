import { charAt, type Grid, sizeOf } from '../engine/grid.ts';
import type { Look } from '../engine/quest.ts';
import { neighbours, type Square } from '../engine/squares.ts';
import type { TileSet } from './frames.ts';
import { hash, noise } from './noise.ts';
import { LANDS, type Region, type Stretch } from './regions.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

/** What lies under a square, whatever piece stands on it. */
export interface Plot {
  readonly ground: number;
  /** The next soil, where it laps over some of the square's corners. */
  readonly blend: number;
  readonly litter: number;
  readonly region: Region;
}

/** The most soils that the land may pass through in one column. */
const STEEPEST = 0.45;

/** Soil is settled at the corners of squares, so that its borders wander across them. */
export function survey(terrain: Grid, look: Look): (row: number, col: number) => Plot {
  const land = LANDS[look];
  const { rows, cols } = sizeOf(terrain);
  const slope = Math.min(land.length / cols, STEEPEST);

  /** The place in `land` of the soil at the bottom right corner of a square. */
  function soilAt(row: number, col: number): number {
    const drift = noise(col / 6, row / 4, rows) - 0.5;
    const fray = hash(col, row, 2) - 0.5;
    let level = 1 + drift + fray * 0.4;
    // Across one square the sum changes by less than 1, so its corners never skip a soil.
    if (look === 'middle-earth') level = 3.15 + (col - cols / 2) * slope + (drift * 1.3 + fray * 0.45) * (1 - slope);
    if (look === 'town') {
      const around = [row - 1, row].map((line) => terrain[line]?.slice(Math.max(col - 1, 0), col + 1)).join('');
      level = /[bXf]/.test(around) ? 1 : 0.75 + drift;
    }
    return Math.max(0, Math.min(land.length - 1, Math.floor(level)));
  }

  /** The soil of each square of a lake or a house that has been met, so that none is half water and half lava. */
  const bodies = new Map<number, number>();
  function bodySoilAt(square: Square): number {
    const key = ({ row, col }: Square): number => row * (cols + 1) + col;
    if (!bodies.has(key(square))) {
      const body = new Map([[key(square), square]]);
      for (const each of body.values()) {
        for (const next of neighbours(each, 4)) {
          if (charAt(terrain, next) === charAt(terrain, square)) body.set(key(next), next);
        }
      }
      const total = [...body.values()].reduce((sum, { row, col }) => sum + soilAt(row, col), 0);
      for (const each of body.keys()) bodies.set(each, Math.round(total / body.size));
    }
    return bodies.get(key(square)) as number;
  }

  return (row, col) => {
    const corners = [soilAt(row - 1, col - 1), soilAt(row - 1, col), soilAt(row, col - 1), soilAt(row, col)];
    const low = Math.min(...corners);
    const lapped = corners.reduce((mask, level, at) => mask | (level > low ? 1 << at : 0), 0);
    const [soil] = land[low] as Stretch;
    const ground = variantOf(`soil-${soil}`, hash(col, row, 1) ** 2);
    let country = corners.filter((level) => level > low).length > 2 ? low + 1 : low;
    if (look === 'middle-earth' && /[~b]/.test(charAt(terrain, { row, col }) ?? '')) country = bodySoilAt({ row, col });
    const [, region] = land[country] as Stretch;
    // Litter gathers in drifts, and keeps off paving.
    const littered = hash(col, row, 5) < noise(col / 3, row / 3, 6) * (region.torches ? 0.3 : 0.85);
    return {
      ground,
      blend: lapped ? tileOf(`soil-${land[low + 1]?.[0]}-lap` as TileSet, lapped - 1) : NO_TILE,
      litter:
        littered && !(look === 'town' && (lapped || low))
          ? variantOf(`litter-${region.litter}`, hash(col, row, 7) ** 1.7)
          : NO_TILE,
      region,
    };
  };
}
