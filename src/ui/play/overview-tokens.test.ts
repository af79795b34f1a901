import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin } from '../../game/testing.ts';
import { tokensOf } from './overview-tokens.ts';

function tokens(text, square, goals = []) {
  const { quest, state } = begin(text);
  return tokensOf(quest, state, goals, square);
}

test('a token grows where it has room, and a warg has its omen', () => {
  expect(tokens('omens: yes\n#########\n>..H....W\n#########', 10, [{ row: 2, col: 1 }])).toEqual([
    { row: 2, col: 1, goal: true, size: 17, x: 8.5, y: 15 },
    { row: 2, col: 8, omen: 'warg', size: 10, x: 75, y: 15 },
    { row: 2, col: 9, monster: 'W', size: 10, x: 85, y: 15 },
    { row: 2, col: 4, hero: 'H', size: 17, x: 35, y: 15 },
  ]);
});

test('no token overlaps another, crosses the map’s edge, or is smaller than its square', () => {
  const row = fc.string({ unit: fc.constantFrom(...'......OWN'), minLength: 8, maxLength: 8 });
  const property = fc.property(
    fc.array(row, { minLength: 1, maxLength: 5 }),
    fc.integer({ min: 1, max: 16 }),
    (rows, square) => {
      const all = tokens(['omens: yes', '>H......', '........', ...rows].join('\n'), square, [{ row: 1, col: 1 }]);
      const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
      const isWhole = ({ x, y, size }) => Math.min(x, y, 8 * square - x, (rows.length + 2) * square - y) >= size / 2;
      return all.every(
        (a) => a.size >= square && isWhole(a) && all.every((b) => a === b || apart(a, b) >= (a.size + b.size) / 2),
      );
    },
  );
  fc.assert(property, { seed: 13 });
});

test('a boulder has a token', () => {
  expect(tokens('>H..o', 10)).toContainEqual(expect.objectContaining({ row: 1, col: 5, thing: 'o' }));
});
