import { CHARS, type Char, GROUND } from '../engine/pieces.ts';
import { TILE_SETS, type TileSet } from './frames.ts';

export const NO_TILE = -1;

/** A piece's tiles are the sets named `<role>-<style>`. Sets with a longer name go with them, on other layers. */
const ROLES: Readonly<Record<string, Char>> = {
  wall: '#',
  house: 'b',
  peak: 'M',
  tree: 'T',
  water: '~',
  bush: 'u',
  key: 'k',
  door: 'd',
  stairs: 'X',
  teleporter: 't',
  fountain: 'f',
  doom: 'D',
  onward: '>',
};

/** The sets whose tiles are the frames of a loop. */
const LOOPS = /^(key|teleporter|onward|ripple)-/;

const firsts = {} as Record<TileSet, number>;
const cells: { char: Char; first: number; loop: number }[] = [];
for (const [set, count] of Object.entries(TILE_SETS) as [TileSet, number][]) {
  const first = cells.length;
  const role = ROLES[set.replace(/-\w+$/, '')] ?? GROUND;
  firsts[set] = first;
  for (let at = 0; at < count; at++) {
    cells.push({ char: set === 'ascii' ? (CHARS[at] as Char) : role, first, loop: LOOPS.test(set) ? count : 0 });
  }
}

export function tileOf(set: TileSet, place = 0): number {
  return firsts[set] + place;
}

/** One of a set's tiles, picked by a number in [0, 1). */
export function variantOf(set: TileSet, chance: number): number {
  return tileOf(set, Math.floor(chance * TILE_SETS[set]));
}

/** The piece that a tile of the `piece` layer shows. */
export function charOfTile(index: number): Char {
  return cells[index]?.char ?? GROUND;
}

export function isAnimated(index: number): boolean {
  return Boolean(cells[index]?.loop);
}

/** What to show in place of a tile at a beat of the ambient motion. */
export function tileAtBeat(index: number, beat: number): number {
  const cell = cells[index];
  return cell?.loop ? cell.first + ((index - cell.first + beat) % cell.loop) : index;
}
