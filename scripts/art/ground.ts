import { hash } from '../../src/art/noise.ts';
import { type Sets, TILE } from './pack.ts';
import { blank, CLEAR, crop, draw, mirror, type Picture, paint, pixel, times } from './picture.ts';
import type { Source } from './source.ts';

/** Each soil's colour, the colour of its fringe where it laps over another, and its grains, the commonest first. */
const SOILS: Readonly<Record<string, readonly [fill: string, fringe: string, grains: string]>> = {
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
const WILDS: Readonly<Record<string, string>> = { forest: 'n', firs: 'n', crags: 'n', rock: 'k' };

/** A soil over the corners in `corners` (1 and 2 at the top, 4 and 8 below). Its ragged border meets its neighbours'. */
function lap(soil: Picture, fringe: number, corners: number): Picture {
  return paint(TILE, TILE, (x, y) => {
    const [u, v] = [(x + 0.5) / TILE, (y + 0.5) / TILE];
    const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
    const cover = weights.reduce((sum, weight, at) => sum + (corners & (1 << at) ? weight : 0), 0);
    const swell = Math.sin(u * Math.PI * 2 + 1) + Math.sin(v * Math.PI * 2);
    const depth = cover + swell * 0.05 + (hash(x >> 1, y >> 1, 3) - 0.5) * 0.2 - 0.48;
    return depth < 0 ? CLEAR : depth < 0.07 ? fringe : pixel(soil, x, y);
  });
}

function thirds(picture: Picture): Picture[] {
  return times(9, (at) => crop(picture, (at % 3) * TILE, Math.floor(at / 3) * TILE, TILE, TILE));
}

/** How far a pixel of a three-by-three frame lies outside its middle square. */
function beyond(x: number, y: number): number {
  const out = (at: number): number => Math.max(TILE - at, at - (TILE * 2 - 1), 0);
  return Math.hypot(out(x), out(y));
}

/** The board is a plateau: a lip all round, a cliff on the south, and a shadow on what lies below. */
function edge({ colour, sprite }: Source, [lip, rim, cliff, ragged]: (typeof EDGES)[string]): Picture[] {
  const face = sprite(`cliff-${cliff}`);
  const wobble = (at: number): number => Number('0111111000111100'[at % TILE]) * ragged;
  const onTop = (x: number, y: number): boolean =>
    beyond(x, y) <= 3.3 - ragged + (x >= TILE && x < TILE * 2 ? wobble(x) : wobble(y));
  const drop = (x: number, y: number): number => times(face.height + 1, (up) => onTop(x, y - up)).indexOf(true);
  const frame = paint(TILE * 3, TILE * 3, (x, y) => {
    if (beyond(x, y) === 0) return CLEAR;
    const around = [onTop(x - 1, y), onTop(x + 1, y), onTop(x, y - 1), onTop(x, y + 1)];
    if (onTop(x, y)) return colour(around.includes(false) ? rim : lip);
    if (drop(x, y) > 0) return pixel(face, x % TILE, drop(x, y) - 1);
    if (Math.max(drop(x - 1, y), drop(x + 1, y), drop(x, y - 1), drop(x, y + 1)) >= 0) return colour('k');
    return beyond(x - 1, y - 4) < 11 ? colour(':') : CLEAR;
  });
  return thirds(frame);
}

/** Staggered rows of one thing. Those on the corners are always there, so any two of these tiles meet. */
function wild(thing: Picture, floor: number, corners: readonly number[], shift: number | null): Picture {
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

/** The tiles that are no piece: soils, shadows, and the scenery round the board. */
export function groundSets(source: Source): Sets {
  const { colour, sprite } = source;
  const sets: Sets = {};
  for (const [name, [fill, fringe, grains]] of Object.entries(SOILS)) {
    const loose = grains === 'turf' || grains === 'grit';
    const plain = (): Picture => draw(blank(TILE, TILE, colour(fill)), loose ? sprite('_seam') : blank(0, 0));
    const tiles = grains.split(' ').map((grain) => draw(plain(), sprite(`_${grain}`)));
    const paved = name === 'cobble';
    // A loose grain would show its repeat, so it comes mirrored and left out as well.
    sets[`soil-${name}`] = loose ? [plain(), ...tiles, draw(plain(), mirror(sprite(`_${grains}`)))] : tiles;
    if (fringe) {
      sets[`soil-${name}-lap`] = times(14, (at) =>
        lap(paved ? (tiles[0] as Picture) : plain(), colour(fringe), at + 1),
      );
    }
  }
  for (const [name, style] of Object.entries(EDGES)) sets[`edge-${name}`] = edge(source, style);
  for (const [name, floor] of Object.entries(WILDS)) {
    const thing = sprite(`wild-${name}`);
    sets[`wild-${name}`] = [null, 0, -1, 1].map((shift) => wild(thing, colour(floor), [-8, 8], shift));
    // Its west side alone, to lay over the first tile of another kind where the two meet.
    sets[`wild-${name}-west`] = [wild(thing, colour(floor), [-8], 0)];
    // One on its own, to stray among another kind.
    sets[`wild-${name}-stray`] = [crop(thing, 0, 0, TILE, TILE)];
  }
  sets.shade = times(7, (at) => shade(colour(';'), at + 1));
  sets.screen = [...'kn'].map((letter) => blank(TILE, TILE, colour(letter)));
  const rule = (x: number, y: number): number => colour(beyond(x, y) < 2.5 ? 'n' : beyond(x, y) < 3.5 ? 't' : '.');
  sets['edge-ascii'] = thirds(paint(TILE * 3, TILE * 3, rule));
  return sets;
}
