import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../engine/squares.ts';
import { connectedSquares, lineBetween, paint, resize } from './map-edits.ts';

test('a line reaches its end in straight steps, with no gap', () => {
  const square = fc.record({ row: fc.integer({ min: -20, max: 140 }), col: fc.integer({ min: -20, max: 140 }) });
  const property = fc.property(square, square, (from, to) => {
    const line = lineBetween(from, to);
    expect([line[0], line.at(-1)]).toEqual([from, to]);
    expect(line.slice(1).every((each, n) => distance(each, line[n], 4) === 1)).toBe(true);
  });
  fc.assert(property, {
    seed: 2026,
    examples: [
      [
        { row: 1, col: 1 },
        { row: 1, col: 9 },
      ],
      [
        { row: 9, col: 1 },
        { row: 1, col: 1 },
      ],
    ],
  });
});

test('a stroke that leaves the area paints the part inside', () => {
  expect(paint([['...', '...']], 0, lineBetween({ row: 2, col: 2 }, { row: 2, col: 9 }), '#')).toEqual([
    ['...', '.##'],
  ]);
});

test('there is one hero, at the end of the stroke', () => {
  expect(paint([['@uH.']], 0, lineBetween({ row: 1, col: 1 }, { row: 1, col: 4 }), 'H')).toEqual([['.u.H']]);
  expect(paint([['@.']], 0, [{ row: 5, col: 5 }], 'H')).toEqual([['@.']]);
});

test('a fill stops at a diagonal wall, and does not wrap round', () => {
  const map = ['..#.', '.#..', '#...'];
  expect(paint([map], 0, connectedSquares(map, { row: 1, col: 1 }), '~')).toEqual([['~~#.', '~#..', '#...']]);
});

test('an open map grows with ground, and is cut at the south and the east', () => {
  expect(resize(['@#', 'T>'], 3, 3)).toEqual(['@#.', 'T>.', '...']);
  expect(resize(['@#', 'T>'], 1, 1)).toEqual(['@']);
});

test('a walled map stays walled', () => {
  expect(resize(['####', '#@>#', '####'], 4, 5)).toEqual(['#####', '#@>.#', '#...#', '#####']);
  expect(resize(['#####', '#@>.#', '#...#', '#####'], 3, 4)).toEqual(['####', '#@>#', '####']);
});
