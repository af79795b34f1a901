// Each landscape is drawn with its goal in the north, and turned afterwards.
import { type Char, GROUND } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import type { Moves } from '../engine/squares.ts';
import type { Box, MapBuilder } from './map-builder.ts';

export interface Landscape {
  readonly look: Look;
  readonly moves: Moves;
  /** What fills a pocket of ground that nobody could reach. */
  readonly filler: Char;
  /** The last word of a title. */
  readonly nouns: readonly string[];
  /** The first sentence of an introduction. */
  readonly scene: string;
  readonly draw: (map: MapBuilder) => void;
}

const north = (map: MapBuilder): Box => [1, 2, 2, map.cols - 1];
const south = (map: MapBuilder): Box => [map.rows - 2, 2, map.rows - 1, map.cols - 1];

function wood(map: MapBuilder): void {
  map.corners('T', 3);
  if (map.random.oneIn(2)) map.patch('~', 4);
  for (const size of [6, 5, 4, 3, 3]) map.patch('T', size);
  map.drop('>', north(map));
  map.bushes(2, 'T');
}

function river(map: MapBuilder): void {
  const half = map.cols >> 1;
  map.band('~', (map.rows + 1) >> 1);
  map.cross('~', map.random.between(2, half - 1));
  map.cross('~', map.random.between(half + 2, map.cols - 1));
  map.corners('T', 2);
  for (const size of [4, 3, 3]) map.patch('T', size);
  map.drop('>', north(map));
  map.bushes(2, '~');
}

function village(map: MapBuilder): void {
  map.corners('T', 1);
  for (let tries = 0; tries < 14; tries++) {
    const { row, col } = map.anyIn([2, 2, map.rows - 2, map.cols - 2]);
    const right = col + map.random.between(1, 2);
    const corners = [row, row + 1].flatMap((each) => [col, right].map((side) => ({ row: each, col: side })));
    if (corners.every((square) => map.isClear(square))) map.fill('b', [row, col, row + 1, right]);
  }
  for (const size of [3, 3]) map.patch('T', size);
  map.drop('f', north(map));
  map.bushes(3, 'b');
}

function ruin(map: MapBuilder): void {
  const [top, left, bottom, right] = map.inset(1);
  const foot = bottom - map.random.between(0, 2);
  const middle = map.random.between(left + 2, right - 2);
  map.outline('#', [top, left, foot, right]);
  map.fill('#', [top, middle, map.random.between(top + 2, foot - 2), middle]);
  map.put(GROUND, map.anyIn([foot, left + 1, foot, right - 1]));
  map.put('u', map.anyIn([top + 1, left, foot - 1, left]));
  const breach = map.random.between(top + 1, foot - 2);
  map.fill(GROUND, [breach, right, breach + 1, right]);
  map.patch('#', 3);
  map.patch('T', 2);
  map.drop('f', [top + 1, left + 1, top + 2, right - 1]);
  map.bushes(1, '#');
}

function marsh(map: MapBuilder): void {
  map.corners('~', 2);
  for (const size of [7, 6, 5, 4, 3]) map.patch('~', size);
  map.patch('T', 1);
  map.drop('>', north(map));
  map.bushes(3, '~');
}

function hall(map: MapBuilder): void {
  map.outline('#', map.inset(0));
  map.fill('#', [2, 2, 2, map.cols]);
  const gate = map.random.between(3, map.cols - 2);
  map.put('>', { row: 1, col: gate });
  map.put('d', { row: 2, col: gate });
  for (let row = 4; row < map.rows - 1; row += 2) {
    for (let col = 3; col < map.cols - 1; col += 2) {
      map.put('#', { row, col });
      if (map.random.oneIn(2)) map.put('#', map.random.oneIn(2) ? { row: row + 1, col } : { row, col: col + 1 });
    }
  }
  map.drop('k', south(map));
}

function cave(map: MapBuilder): void {
  map.outline('M', map.inset(0));
  map.corners('M', 3);
  map.patch('~', 4);
  for (const size of [5, 4, 4, 3, 2]) map.patch('M', size);
  map.drop('>', [2, 2, 3, map.cols - 1]);
  if (map.random.oneIn(2)) return;
  map.drop('X', [4, 2, map.rows - 1, 3]);
  map.drop('X', [4, map.cols - 2, map.rows - 1, map.cols - 1]);
}

function pass(map: MapBuilder): void {
  map.band('M', map.random.between(4, map.rows - 4));
  map.cross('M', map.random.between(2, 3));
  map.cross('M', map.random.between(map.cols - 3, map.cols - 1));
  map.corners('M', 2);
  map.patch('~', 5);
  for (const size of [4, 3]) map.patch('M', size);
  map.drop('>', north(map));
  map.bushes(2, 'M');
}

function fort(map: MapBuilder): void {
  const left = map.random.between(2, map.cols - 5);
  map.corners('M', 2);
  map.outline('#', [2, left, 5, left + 4]);
  map.put('d', map.anyIn([5, left + 1, 5, left + 3]));
  map.put('>', { row: 3, col: left + 2 });
  map.patch('~', 4);
  for (const size of [3, 3]) map.patch('M', size);
  map.drop('k', map.random.oneIn(2) ? south(map) : [1, 1, 1, map.cols]);
  map.bushes(1, 'M');
}

// biome-ignore format: one landscape to two lines
export const LANDSCAPES: readonly Landscape[] = [
  { draw: wood, look: 'shire', moves: 8, filler: 'T', nouns: ['Wood', 'Copse', 'Glade'],
    scene: 'The path runs in under old trees.' },
  { draw: river, look: 'shire', moves: 8, filler: 'T', nouns: ['Fords', 'Crossing', 'Water'],
    scene: 'The river is too deep to wade, except at the fords.' },
  { draw: village, look: 'shire', moves: 8, filler: 'T', nouns: ['End', 'Green', 'Hamlet'],
    scene: 'Every shutter is closed. Reach the village fountain.' },
  { draw: ruin, look: 'moor', moves: 8, filler: '#', nouns: ['Ruin', 'Court', 'Walls'],
    scene: 'A fountain still runs within these broken walls.' },
  { draw: marsh, look: 'moor', moves: 8, filler: '~', nouns: ['Marsh', 'Fen', 'Pools'],
    scene: 'A little firm ground winds between the pools.' },
  { draw: hall, look: 'mines', moves: 4, filler: '#', nouns: ['Hall', 'Vault', 'Gallery'],
    scene: 'The way out is locked, and there is no room to step diagonally.' },
  { draw: cave, look: 'mines', moves: 4, filler: 'M', nouns: ['Cave', 'Grotto', 'Deep'],
    scene: 'Water drips in the dark, and there is no room to step diagonally.' },
  { draw: pass, look: 'mordor', moves: 8, filler: 'M', nouns: ['Pass', 'Ridge', 'Gap'],
    scene: 'A ridge of black rock lies across the road.' },
  { draw: fort, look: 'mordor', moves: 8, filler: 'M', nouns: ['Keep', 'Tower', 'Watch'],
    scene: 'The way lies through the keep, and its key lies outside.' },
];
