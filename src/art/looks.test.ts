import { expect, it } from 'vitest';
import { isDusk, lookOf } from './looks.ts';

it.each([
  ['H......N.....O...MM.D', 'middle-earth'],
  ['H.M.D', 'mordor'],
  ['#@.bu.X#', 'town'],
  ['H.b.T.>', 'shire'],
  ['#X.k.d.f#', 'dungeon'],
  ['#H.M.>#', 'mines'],
  ['H.M.~.>', 'moor'],
  ['H.#.T.>', 'shire'],
  ['H.>', 'shire'],
])('guesses that %s is %s', (row, look) => {
  expect(lookOf({ name: 'Area', look: null, rows: [row] })).toBe(look);
});

it("keeps an area's own look", () => {
  expect(lookOf({ name: 'Area', look: 'mines', rows: ['H.b.D'] })).toBe('mines');
});

it.each([
  ['H.N.>', 'shire', true],
  ['H.R.>', 'moor', true],
  ['H.W.>', 'moor', false],
  ['H.N.D', 'middle-earth', false],
])('finds whether it is dusk on %s in the %s look: %s', (row, look, wanted) => {
  expect(isDusk({ name: 'Area', look, rows: [row] })).toBe(wanted);
});
