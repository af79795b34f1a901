// Questions about maps that are being edited. Such a map may hold characters that are no piece.
import { findSquares, type Grid } from '../../engine/grid.ts';
import { CHARS, type Char, GROUND, isHero, kindOf, TERRAIN_CHARS } from '../../engine/pieces.ts';
import { pairNumber } from '../../engine/places.ts';
import type { Square } from '../../engine/squares.ts';

/** For the inside of `[...]` in a regular expression. */
export function characterClass(chars: readonly Char[]): string {
  return chars.join('').replace(/[\\\]^-]/g, '\\$&');
}

const NOT_TERRAIN = new RegExp(`[^${characterClass(TERRAIN_CHARS)}]`, 'g');
const PASSAGE_CHARS = CHARS.filter((char) => kindOf(char) === 'passage');

/** Puts ground in place of actors and of unknown characters. */
export function terrainOnly(map: Grid): Grid {
  return map.map((line) => line.replace(NOT_TERRAIN, GROUND));
}

/** In reading order. Unlike `findSquares`, it is quick enough to call for every frame of the largest area. */
export function squaresHolding(map: Grid, chars: readonly Char[]): Square[] {
  const wanted = new RegExp(`[${characterClass(chars)}]`, 'g');
  return map.flatMap((line, row) =>
    Array.from(line.matchAll(wanted), ({ index }) => ({ row: row + 1, col: index + 1 })),
  );
}

export function heroOrFirstSquare(map: Grid): Square {
  return findSquares(map, isHero)[0] ?? { row: 1, col: 1 };
}

export function countPassages(maps: readonly Grid[]): number {
  return maps.reduce((sum, map) => sum + squaresHolding(map, PASSAGE_CHARS).length, 0);
}

/** Each passage with the number of its pair. `earlier` counts the passages in the areas before this one. */
export function numberedPassages(map: Grid, earlier: number): { square: Square; pair: number }[] {
  return squaresHolding(map, PASSAGE_CHARS).map((square, index) => ({ square, pair: pairNumber(earlier + index) }));
}
