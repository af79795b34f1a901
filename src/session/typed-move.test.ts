import { expect, test } from 'vitest';
import { playing } from './testing.ts';
import { moveToTyped } from './typed-move.ts';

const QUEST = 'H.M.\n...>';

test.each([
  ['0', '2', /out of bounds.* Try again\.$/],
  ['1', '3', /contains a mountain.* Try again\.$/],
  ['2', '3', /not adjacent.* Try again\.$/],
  ['two', '3', /whole number/],
  ['2', '', /whole number/],
  ['e', '', /whole number/],
])('row "%s" and column "%s" are refused with %s', (row, col, why) => {
  const tab = playing(QUEST);
  expect(moveToTyped(tab.session, row, col)).toMatch(why);
  expect(tab.snapshot().turn).toBe(0);
});

test.each([
  [' 2', '2 '],
  ['2,2', ''],
])('row "%s" and column "%s" move', (row, col) => {
  const tab = playing(QUEST);
  expect([moveToTyped(tab.session, row, col), tab.snapshot().hero]).toEqual([undefined, { row: 2, col: 2 }]);
});
