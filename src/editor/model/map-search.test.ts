import { expect, test } from 'vitest';
import { CHARS } from '../../engine/pieces.ts';
import { findPassages, heroOrFirstSquare, squaresHolding, terrainOnly } from './map-search.ts';

test('every piece is found on its own square', () => {
  const found = CHARS.map((char) => squaresHolding([CHARS.join('')], [char]));
  expect(found).toEqual(CHARS.map((_, index) => [{ row: 1, col: index + 1 }]));
});

test('actors and unknown characters stand on ground', () => {
  expect(terrainOnly(['H#?é', 'kW~>'])).toEqual(['.#..', 'k.~>']);
});

test('the hero is found, even among unknown characters', () => {
  expect(heroOrFirstSquare(['é.', '.@'])).toEqual({ row: 2, col: 2 });
  expect(heroOrFirstSquare(['..'])).toEqual({ row: 1, col: 1 });
});

test('passages are found area by area, in reading order', () => {
  expect(findPassages([['.X'], ['..', 'X.']])).toEqual([
    { area: 0, row: 1, col: 2 },
    { area: 1, row: 2, col: 1 },
  ]);
});
