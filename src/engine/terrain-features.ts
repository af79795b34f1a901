// What every turn asks of an area's terrain as a whole. It is kept outside the state, so that the state stays plain data.
import { findSquares, type Grid } from './grid.ts';
import { listOf } from './lists.ts';
import { CHARS, type Char, PLATE, traitsOf } from './pieces.ts';
import type { Square } from './squares.ts';

export interface TerrainFeatures {
  readonly plates: readonly Square[];
  /** Whether it has a goal that is won from beside it. */
  readonly winsBeside: boolean;
}

const WON_FROM_BESIDE = CHARS.filter((char) => traitsOf(char).wins === 'beside');

const byTerrain = new WeakMap<Grid, TerrainFeatures>();
/** A turn asks about one terrain many times, and this is quicker than the map. */
const last: { terrain: Grid; features: TerrainFeatures } = { terrain: [], features: findFeatures([]) };

function findFeatures(terrain: Grid): TerrainFeatures {
  const has = (char: Char): boolean => terrain.some((row) => row.includes(char));
  return {
    plates: listOf(has(PLATE) ? findSquares(terrain, (char) => char === PLATE) : []),
    winsBeside: WON_FROM_BESIDE.some(has),
  };
}

function lookUp(terrain: Grid): TerrainFeatures {
  const known = byTerrain.get(terrain);
  last.terrain = terrain;
  last.features = known ?? findFeatures(terrain);
  if (!known) byTerrain.set(terrain, last.features);
  return last.features;
}

export function featuresOf(terrain: Grid): TerrainFeatures {
  return terrain === last.terrain ? last.features : lookUp(terrain);
}
