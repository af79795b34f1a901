import { hash } from '../../src/art/noise.ts';
import { TILE, type TileSets } from './pack.ts';
import { blank, CLEAR, crop, draw, mirror, type Picture, paint, pixel, times } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';

/** Each soil's colour, the colour of its border where it covers another, and its textures, the commonest first. */
const SOILS: Readonly<Record<string, readonly [fill: string, border: string, textures: string]>> = {
  meadow: ['5', '', 'turf'],
  grass: ['4', '4', 'turf'],
  sedge: ['g', 'g', 'turf'],
  heath: ['h', 'h', 'turf'],
  ash: ['a', 'p', 'grit'],
  cinder: ['c', 'c', 'grit'],
  cobble: ['S', '3', 'cobbles'],
  slab: ['s', '', 'slab slab-carved slab-cracked'],
  flag: ['c', '', 'flag slab slab-cracked'],
};

/** The lip's colour and its rim's, the cliff below it, and how ragged it is. */
const EDGES: Readonly<Record<string, readonly [lip: string, rim: string, cliff: string, ragged: number]>> = {
  grass: ['4', '3', 'earth', 1],
  heath: ['h', 'p', 'rock', 1],
  ash: ['c', 'u', 'ash', 1],
  stone: ['d', 't', 'stone', 0],
};

/** What each kind of wilderness stands on. */
const WILDERNESS_FLOORS: Readonly<Record<string, string>> = { forest: 'n', firs: 'n', crags: 'n', rock: 'k' };

/** A soil over some `corners` (1 and 2 at the top, 4 and 8 below). Its ragged border meets its neighbours'. */
function soilBlend(soil: Picture, border: number, corners: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const [u, v] = [(x + 0.5) / TILE, (y + 0.5) / TILE];
    const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
    const cover = weights.reduce((sum, weight, at) => sum + (corners & (1 << at) ? weight : 0), 0);
    const swell = Math.sin(u * Math.PI * 2 + 1) + Math.sin(v * Math.PI * 2);
    const depth = cover + swell * 0.05 + (hash(x >> 1, y >> 1, 3) - 0.5) * 0.2 - 0.48;
    return depth < 0 ? CLEAR : depth < 0.07 ? border : pixel(soil, x, y);
  });
}

function nineTiles(picture: Picture): Picture[] {
  return times(9, (at) => crop(picture, (at % 3) * TILE, Math.floor(at / 3) * TILE, TILE, TILE));
}

/** How far a pixel of a three-by-three frame lies outside its middle square. */
function distanceOutside(x: number, y: number): number {
  const out = (at: number): number => Math.max(TILE - at, at - (TILE * 2 - 1), 0);
  return Math.hypot(out(x), out(y));
}

/** The board is a plateau: a lip all round, a cliff on the south, and a shadow on what lies below. */
function edge({ colour, sprite }: SpriteSource, [lip, rim, cliff, ragged]: (typeof EDGES)[string]): Picture[] {
  const face = sprite(`cliff-${cliff}`);
  const raggedness = (at: number): number => Number('0111111000111100'[at % TILE]) * ragged;
  const onTop = (x: number, y: number): boolean =>
    distanceOutside(x, y) <= 3.3 - ragged + (x >= TILE && x < TILE * 2 ? raggedness(x) : raggedness(y));
  const drop = (x: number, y: number): number => times(face.height + 1, (up) => onTop(x, y - up)).indexOf(true);
  const frame = paint(TILE * 3, TILE * 3, (x, y) => {
    if (distanceOutside(x, y) === 0) return CLEAR;
    const around = [onTop(x - 1, y), onTop(x + 1, y), onTop(x, y - 1), onTop(x, y + 1)];
    if (onTop(x, y)) return colour(around.includes(false) ? rim : lip);
    if (drop(x, y) > 0) return pixel(face, x % TILE, drop(x, y) - 1);
    if (Math.max(drop(x - 1, y), drop(x + 1, y), drop(x, y - 1), drop(x, y + 1)) >= 0) return colour('k');
    return distanceOutside(x - 1, y - 4) < 11 ? colour(':') : CLEAR;
  });
  return nineTiles(frame);
}

/** Staggered rows of one tree or rock. Those on the corners are always there, so any two tiles fit together. */
function wildernessTile(thing: Picture, floor: number, corners: readonly number[], shift: number | null): Picture {
  const crown = crop(thing, 0, 0, TILE, TILE);
  const tile = draw(blank(TILE, TILE), blank((TILE * corners.length) / 2, TILE, floor));
  for (const x of corners) draw(tile, crown, x, -8);
  if (shift !== null) draw(tile, crown, shift, Math.abs(shift) * 2);
  for (const x of corners) draw(tile, crown, x, 8);
  return tile;
}

/** The shadow of a wall to the north (1), the west (2) or the north-west (4). */
function shade(colour: number, from: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const corner = from & 4;
    const north = from & 1 && y < 3 && (corner || x > y);
    const west = from & 2 && x < 3 && (corner || y > x);
    return north || west || (corner && x < 3 && y < 3) ? colour : CLEAR;
  });
}

/** The tiles that are not pieces: soils, shadows, and the scenery round the board. */
export function groundSets(source: SpriteSource): TileSets {
  const { colour, sprite } = source;
  const sets: TileSets = {};
  for (const [name, [fill, border, textures]] of Object.entries(SOILS)) {
    const isLoose = textures === 'turf' || textures === 'grit';
    const plain = (): Picture => draw(blank(TILE, TILE, colour(fill)), isLoose ? sprite('_seam') : blank(0, 0));
    const tiles = textures.split(' ').map((texture) => draw(plain(), sprite(`_${texture}`)));
    const paved = name === 'cobble';
    // Turf and grit would visibly repeat, so they also get a plain tile and a mirrored one.
    sets[`soil-${name}`] = isLoose ? [plain(), ...tiles, draw(plain(), mirror(sprite(`_${textures}`)))] : tiles;
    if (border) {
      sets[`soil-${name}-blend`] = times(14, (at) =>
        soilBlend(paved ? (tiles[0] as Picture) : plain(), colour(border), at + 1),
      );
    }
  }
  for (const [name, style] of Object.entries(EDGES)) sets[`edge-${name}`] = edge(source, style);
  for (const [name, floor] of Object.entries(WILDERNESS_FLOORS)) {
    const thing = sprite(`wild-${name}`);
    sets[`wild-${name}`] = [null, 0, -1, 1].map((shift) => wildernessTile(thing, colour(floor), [-8, 8], shift));
    // Its west side alone, to lay over the first tile of another kind where the two meet.
    sets[`wild-${name}-west`] = [wildernessTile(thing, colour(floor), [-8], 0)];
    // One on its own, to scatter among another kind.
    sets[`wild-${name}-single`] = [crop(thing, 0, 0, TILE, TILE)];
  }
  sets.shade = times(7, (at) => shade(colour(';'), at + 1));
  // Behind the letters of the ASCII look: off the area, then on it.
  sets.backing = [...'kn'].map((letter) => blank(TILE, TILE, colour(letter)));
  const frameLine = (x: number, y: number): number =>
    colour(distanceOutside(x, y) < 2.5 ? 'n' : distanceOutside(x, y) < 3.5 ? 't' : '.');
  sets['edge-ascii'] = nineTiles(paint(TILE * 3, TILE * 3, frameLine));
  return sets;
}
