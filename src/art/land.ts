import { type Grid, sizeOf } from '../engine/grid.ts';
import type { Look } from '../engine/quest.ts';
import type { TileSet } from './frames.ts';
import { hash, noise } from './noise.ts';
import { LANDS, type Region, type Soil } from './regions.ts';
import { NO_TILE, tileOf, variantOf } from './tiles.ts';

/** What lies under a square, whatever piece stands on it. */
export interface Plot {
  readonly ground: number;
  /** The next soil, where it laps over some of the square's corners. */
  readonly blend: number;
  readonly region: Region;
}

/** The most soils that the land may pass through in one column, so that no square's corners skip one. */
const STEEPEST = 0.45;

/** Soil is settled at the corners of squares, so that its borders wander across them. */
export function survey(terrain: Grid, look: Look): (row: number, col: number) => Plot {
  const land = LANDS[look];
  const { rows, cols } = sizeOf(terrain);
  const slope = Math.min(land.length / cols, STEEPEST);

  /** The place in `land` of the soil at the bottom right corner of a square. */
  function soilAt(row: number, col: number): number {
    const drift = noise(col / 3, row / 3, rows);
    let level = drift * 2;
    if (look === 'middle-earth') level = 3.1 + (col - cols / 2) * slope + (drift - 0.5) * (1 - slope) * 1.5;
    if (look === 'town') {
      const around = [row - 1, row].map((line) => terrain[line]?.slice(Math.max(col - 1, 0), col + 1)).join('');
      level = /[bXf]/.test(around) ? 1 : drift * 1.7;
    }
    return Math.max(0, Math.min(land.length - 1, Math.floor(level)));
  }

  return (row, col) => {
    const corners = [soilAt(row - 1, col - 1), soilAt(row - 1, col), soilAt(row, col - 1), soilAt(row, col)];
    const low = Math.min(...corners);
    const lapped = corners.reduce((mask, level, at) => mask | (level > low ? 1 << at : 0), 0);
    const [soil, under] = land[low] as readonly [Soil, Region];
    const [next, over] = land[low + 1] ?? [soil, under];
    // Cubing favours the first, plainest tiles of a soil.
    const ground = variantOf(`soil-${soil}`, lapped ? 0 : hash(col, row, 1) ** 3);
    return {
      ground,
      blend: lapped ? tileOf(`soil-${next}-lap` as TileSet, lapped - 1) : NO_TILE,
      region: corners.filter((level) => level > low).length > 2 ? over : under,
    };
  };
}
