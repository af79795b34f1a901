import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin } from '../../game/testing.ts';
import { tokensOf } from './overview-tokens.ts';

function tokens(text, square, goals = []) {
  const { quest, state } = begin(text);
  return tokensOf(quest, state, goals, square);
}

test('a token grows where it has room, and a warg has its omen', () => {
  expect(tokens('omens: yes\n>.H....W', 10, [{ row: 1, col: 1 }])).toEqual([
    { row: 1, col: 1, goal: true, size: 17 },
    { row: 1, col: 7, omen: 'warg', size: 10 },
    { row: 1, col: 8, monster: 'W', size: 10 },
    { row: 1, col: 3, hero: 'H', size: 17 },
  ]);
});

test('no token overlaps another, or is smaller than its square', () => {
  const row = fc.string({ unit: fc.constantFrom(...'......OWN'), minLength: 8, maxLength: 8 });
  const property = fc.property(
    fc.array(row, { minLength: 1, maxLength: 5 }),
    fc.integer({ min: 1, max: 16 }),
    (rows, square) => {
      const all = tokens(['omens: yes', '>H......', '........', ...rows].join('\n'), square, [{ row: 1, col: 1 }]);
      const apart = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) * square;
      return all.every((a) => a.size >= square && all.every((b) => a === b || apart(a, b) >= (a.size + b.size) / 2));
    },
  );
  fc.assert(property, { seed: 13 });
});

test('a boulder has a token', () => {
  expect(tokens('>H..o', 10)).toContainEqual({ row: 1, col: 5, thing: 'o', size: 17 });
});
