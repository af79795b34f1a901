// Questions about maps that are being edited. Such a map may hold characters that are no piece.
import { findSquares, type Grid } from '../../engine/grid.ts';
import { CHARS, type Char, GROUND, isGoal, isHero, kindOf, TERRAIN_CHARS } from '../../engine/pieces.ts';
import type { Place, Square } from '../../engine/squares.ts';

/** For the inside of `[...]` in a regular expression. */
export function characterClass(chars: readonly Char[]): string {
  return chars.join('').replace(/[\\\]^-]/g, '\\$&');
}

const NOT_TERRAIN = new RegExp(`[^${characterClass(TERRAIN_CHARS)}]`, 'g');
const HEROES = new RegExp(`[${characterClass(CHARS.filter(isHero))}]`, 'g');
const GOALS = new RegExp(`[${characterClass(CHARS.filter(isGoal))}]`);
const PASSAGE_CHARS = CHARS.filter((char) => kindOf(char) === 'passage');

/** Puts ground in place of actors and of unknown characters. */
export function terrainOnly(map: Grid): Grid {
  return map.map((line) => line.replace(NOT_TERRAIN, GROUND));
}

/** In reading order. Unlike `findSquares`, it is quick enough to call for every frame of the largest area. */
export function squaresHolding(map: Grid, chars: readonly Char[]): Square[] {
  const wanted = new RegExp(`[${characterClass(chars)}]`, 'g');
  const found: Square[] = [];
  map.forEach((line, row) => {
    while (wanted.test(line)) found.push({ row: row + 1, col: wanted.lastIndex });
  });
  return found;
}

export function isSameMap(map: Grid, other: Grid | undefined): boolean {
  return map === other || (map.length === other?.length && map.every((row, index) => row === other[index]));
}

export function heroOrFirstSquare(map: Grid): Square {
  return findSquares(map, isHero)[0] ?? { row: 1, col: 1 };
}

export function hasHero(maps: readonly Grid[]): boolean {
  return maps.some((map) => map.some((line) => line.search(HEROES) >= 0));
}

export function hasGoal(maps: readonly Grid[]): boolean {
  return maps.some((map) => map.some((line) => GOALS.test(line)));
}

/** A map with no hero is returned as it is. */
export function withoutHero(map: Grid): Grid {
  return hasHero([map]) ? map.map((line) => line.replace(HEROES, GROUND)) : map;
}

/** An edit changes one area, so the others are not searched again. */
const passagesByMap = new WeakMap<Grid, Square[]>();

/** In reading order. */
export function findPassages(maps: readonly Grid[]): Place[] {
  return maps.flatMap((map, area) => {
    const squares = passagesByMap.get(map) ?? squaresHolding(map, PASSAGE_CHARS);
    passagesByMap.set(map, squares);
    return squares.map((square) => ({ area, ...square }));
  });
}
