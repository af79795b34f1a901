// What the shape of a map suggests: a bridge, or a cave. Neither changes a rule.
import { charAt, type Grid } from '../engine/grid.ts';
import { isSolid, type TerrainChar } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import type { Region } from './regions.ts';

export type RegionAt = (row: number, col: number) => Region;

/** A marsh is all strips of ground, so bridges would clutter it. Lava would burn them. */
const BRIDGED: readonly Region['water'][] = ['clear', 'deep'];

/** The way that a square is crossed, if it is a bridge: it can be stepped on, and has water on two opposite sides. */
export function bridgeAt(
  terrain: Grid,
  regionAt: RegionAt,
  row: number,
  col: number,
): 'west-east' | 'north-south' | null {
  const char = charAt(terrain, { row, col }) as TerrainChar | undefined;
  if (!char || isSolid(char)) return null;
  const isWater = (down: number, right: number): boolean =>
    terrain[row + down - 1]?.[col + right - 1] === '~' && BRIDGED.includes(regionAt(row + down, col + right).water);
  if (isWater(-1, 0) && isWater(1, 0)) return 'west-east';
  return isWater(0, -1) && isWater(0, 1) ? 'north-south' : null;
}

/** Whether an area of Mordor lies inside a mountain: it has a passage, and rock and lava close it in on every side. */
export function isCave(terrain: Grid, look: Look | 'ascii'): boolean {
  const borderOf = (line: string, at: number): string =>
    at === 0 || at === terrain.length - 1 ? line : line.slice(0, 1) + line.slice(-1);
  return (
    look === 'mordor' &&
    terrain.every((line, at) => /^[M~XD]+$/.test(borderOf(line, at))) &&
    terrain.some((line) => line.includes('X'))
  );
}
