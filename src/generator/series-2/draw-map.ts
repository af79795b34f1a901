// Draws the land of a recipe: an edge, a river or a wall, the goal, and obstacles. Nobody is on it yet.
import { charAt, findSquares, type Grid, withChar } from '../../engine/grid.ts';
import { type Char, GROUND, isActor, isSolid, PLATE } from '../../engine/pieces.ts';
import { DIRECTIONS, distance, neighbours, type Square, sameSquare, toward } from '../../engine/squares.ts';
import { MapBuilder } from '../map-builder.ts';
import type { Random } from '../random.ts';
import type { Recipe } from './recipes.ts';
import type { Scenery } from './sceneries.ts';

export interface DrawnMap {
  /** With the pieces of the gaps, which may be monsters. */
  readonly rows: Grid;
  /** The ground on each side of the river or wall. */
  readonly near: readonly Square[];
  readonly far: readonly Square[];
}

/** Obstacles are added until they cover this many in a hundred of the squares that were ground. */
const COVER_PERCENT = 20;
const OBSTACLE_TRIES = 30;
/** The ground that each side must keep, for those who will stand on it. */
const LEAST_ROOM = 6;
const WATER = '~';

function isSolidAt(grid: Grid, square: Square): boolean {
  return isSolid(charAt(grid, square) ?? '#');
}

function groundOf(grid: Grid): Square[] {
  return findSquares(grid, (char) => char === GROUND);
}

/** How many parts the solid pieces cut a map into. */
function countParts(grid: Grid): number {
  const seen = grid.map((line) => [...line].map((char) => isSolid(char as Char)));
  const visit = (square: Square): void => {
    const line = seen[square.row - 1];
    if (line?.[square.col - 1] !== false) return;
    line[square.col - 1] = true;
    for (const next of neighbours(square, 4)) visit(next);
  };
  let parts = 0;
  for (const square of findSquares(grid, (char) => !isSolid(char))) {
    if (!seen[square.row - 1]?.[square.col - 1]) parts++;
    visit(square);
  }
  return parts;
}

/** Whether a solid square meets another only at a corner, which would look like a way through. */
function touchesAtCorner(grid: Grid, square: Square): boolean {
  return neighbours(square, 8).some(
    ({ row, col }) =>
      isSolidAt(grid, { row, col }) &&
      row !== square.row &&
      col !== square.col &&
      !isSolidAt(grid, { row, col: square.col }) &&
      !isSolidAt(grid, { row: square.row, col }),
  );
}

/** Adds short bars and corners that cut nothing off. One that touches something solid is made of the same. */
function addObstacles(map: MapBuilder, { island }: Scenery, keptClear: readonly Square[]): void {
  const { random } = map;
  const parts = countParts(map.grid);
  const free = groundOf(map.grid).filter((square) => !keptClear.some((kept) => sameSquare(kept, square)));
  let covered = 0;
  for (let tries = 0; tries < OBSTACLE_TRIES && covered * 100 < free.length * COVER_PERCENT; tries++) {
    const squares = [random.among(free)];
    for (let more = random.between(0, 2); more > 0; more--)
      squares.push(toward(squares.at(-1) as Square, random.among(DIRECTIONS[4])));
    if (!squares.every((square) => !isSolidAt(map.grid, square) && free.some((each) => sameSquare(each, square))))
      continue;
    const touched = squares.flatMap((square) => neighbours(square, 4)).filter((next) => isSolidAt(map.grid, next));
    // One that only thickens the edge makes the map smaller, and no more of a puzzle.
    if (touched.length > 1) continue;
    const char = (touched[0] && charAt(map.grid, touched[0])) ?? island;
    const grid = squares.reduce((rest, square) => withChar(rest, square, char), map.grid);
    if (squares.some((square) => touchesAtCorner(grid, square)) || countParts(grid) !== parts) continue;
    map.grid = grid;
    covered += squares.length;
  }
}

/** A river with one bend, or a straight wall. Gives the squares of its gaps. */
function addDivider(map: MapBuilder, gaps: string, { wall }: Scenery, row: number): Square[] {
  const { random, cols } = map;
  const squares = [...gaps].map((_, index) => {
    const share = Math.floor((cols - 2) / gaps.length);
    return { row, col: 2 + index * share + random.between(index, share - 1) };
  });
  if (/[dgv]/.test(gaps)) map.fill(wall, [row, 1, row, cols]);
  else {
    map.fill(WATER, [row, 1, row, cols]);
    const bend = random.between(2, 3);
    const side = row + random.among([-1, 1]);
    if (squares.every(({ col }) => col > bend)) map.fill(WATER, [side, 1, side, bend]);
  }
  for (const [index, square] of squares.entries()) map.put(gaps[index] as Char, square);
  return squares;
}

/** Sets the way onward in the north or south edge, behind the recipe's exit. Gives the square of ground before it. */
function addGoal(map: MapBuilder, { exit, goalIsNear }: Recipe, { wall }: Scenery): Square {
  const col = map.random.between(3, map.cols - 2);
  const rowAt = (depth: number): number => (goalIsNear ? map.rows - depth : 1 + depth);
  if (exit) {
    for (const row of [rowAt(0), rowAt(1)]) map.fill(wall, [row, col - 1, row, col + 1]);
    map.put(exit, { row: rowAt(1), col });
  }
  map.put('>', { row: rowAt(0), col });
  return { row: rowAt(exit ? 2 : 1), col };
}

/** A plate lies against something solid and away from any gate. A passage lies away from its partner. */
function suits(char: Char, grid: Grid, square: Square): boolean {
  const isFarFrom = (other: Char): boolean =>
    findSquares(grid, (each) => each === other).every((found) => distance(found, square, 4) > 2);
  if (char === PLATE) return neighbours(square, 4).some((next) => isSolidAt(grid, next)) && isFarFrom('g');
  return char !== 'X' || isFarFrom('X');
}

/** Puts down the pieces of a list that never move. False if there is no room. */
function addTerrain(map: MapBuilder, pieces: string, side: readonly Square[]): boolean {
  for (const char of [...pieces] as Char[]) {
    if (isActor(char)) continue;
    const spots = side.filter((square) => charAt(map.grid, square) === GROUND && suits(char, map.grid, square));
    if (spots.length === 0) return false;
    map.put(char, map.random.among(spots));
  }
  return true;
}

/** The map turned one of eight ways. */
function turned({ rows, near, far }: DrawnMap, random: Random): DrawnMap {
  const [flipRows, flipCols, swap] = [random.oneIn(2), random.oneIn(2), random.oneIn(2)];
  const turn = (square: Square): Square => {
    const row = flipRows ? rows.length + 1 - square.row : square.row;
    const col = flipCols ? (rows[0] as string).length + 1 - square.col : square.col;
    return swap ? { row: col, col: row } : { row, col };
  };
  const lines: string[][] = [];
  for (const square of findSquares(rows, () => true)) {
    const { row, col } = turn(square);
    const line = lines[row - 1] ?? [];
    line[col - 1] = charAt(rows, square) as Char;
    lines[row - 1] = line;
  }
  return { rows: lines.map((line) => line.join('')), near: near.map(turn), far: far.map(turn) };
}

/** Null if the pieces did not fit. */
export function drawMap(recipe: Recipe, scenery: Scenery, random: Random): DrawnMap | null {
  const { size, gaps, exit, doom, goalIsNear } = recipe;
  const map = new MapBuilder(random, size[0] + (exit ? 3 : 2), size[1] + 2 + random.between(0, 1));
  const top = exit && !goalIsNear ? 3 : 2;
  const bottom = top + size[0] - 1;
  map.fill(scenery.edge, map.inset(0));
  map.fill(GROUND, [top, 2, bottom, map.cols - 1]);
  for (const row of [top, bottom])
    for (const col of [2, map.cols - 1]) if (!scenery.isBuilt && random.oneIn(2)) map.put(scenery.edge, { row, col });

  const divider = gaps === undefined ? 0 : random.between(top + 2, bottom - 3);
  const keptClear = (gaps === undefined ? [] : addDivider(map, gaps, scenery, divider)).flatMap((gap) => [
    gap,
    ...neighbours(gap, 4),
  ]);
  if (!doom) keptClear.push(addGoal(map, recipe, scenery));
  if (countParts(map.grid) !== (gaps === '' ? 2 : 1)) return null;
  addObstacles(map, scenery, keptClear);

  const near = (): Square[] => groundOf(map.grid).filter(({ row }) => row > divider);
  const far = (): Square[] => groundOf(map.grid).filter(({ row }) => row < divider);
  if (!addTerrain(map, recipe.near ?? '', near()) || !addTerrain(map, `${doom ? 'D' : ''}${recipe.far ?? ''}`, far()))
    return null;
  if (near().length < LEAST_ROOM || (gaps !== undefined && far().length < LEAST_ROOM)) return null;
  return turned({ rows: map.grid, near: near(), far: far() }, random);
}
