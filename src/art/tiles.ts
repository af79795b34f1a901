import { type Char, GROUND } from '../engine/pieces.ts';
import { TILE_SETS, type TileSet } from './frames.ts';
import { charOfSpriteName } from './sprite-names.ts';

export const NO_TILE = -1;

/** The sets whose tiles are the frames of a loop. */
const LOOPS = /^(key|teleporter|onward|ripple)-/;

interface TileInfo {
  readonly char: Char;
  /** The first tile of its set. */
  readonly first: number;
  /** How many frames its loop has, or 0. */
  readonly loop: number;
}

const firstTiles = {} as Record<TileSet, number>;
const tileInfo: TileInfo[] = [];
for (const [set, count] of Object.entries(TILE_SETS) as [TileSet, number][]) {
  const first = tileInfo.length;
  // A piece's tiles are the sets named `<name>-<style>`. Sets with a longer name go with them, on other layers.
  const char = charOfSpriteName(set.replace(/-\w+$/, '')) ?? GROUND;
  const loop = count > 1 && LOOPS.test(set) ? count : 0;
  firstTiles[set] = first;
  for (let at = 0; at < count; at++) tileInfo.push({ char, first, loop });
}

export function tileOf(set: TileSet, offset = 0): number {
  return firstTiles[set] + offset;
}

/** One of a set's tiles, picked by a number in [0, 1). */
export function variantOf(set: TileSet, random: number): number {
  return tileOf(set, Math.floor(random * TILE_SETS[set]));
}

/** The piece that a tile of the `piece` layer shows. */
export function charOfTile(index: number): Char {
  return tileInfo[index]?.char ?? GROUND;
}

export function isAnimated(index: number): boolean {
  return Boolean(tileInfo[index]?.loop);
}

/** The frame of an animated tile at `beat`, which counts the steps of all looping animations. Other tiles stay. */
export function tileAtBeat(index: number, beat: number): number {
  const info = tileInfo[index];
  return info?.loop ? info.first + ((index - info.first + beat) % info.loop) : index;
}
