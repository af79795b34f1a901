import { expect, test } from 'vitest';
import { StateNumbers } from './state-numbers.ts';
import { played, questOf } from './testing.ts';

test('states are numbered in the order met, and keep their numbers as the table grows', () => {
  const { state } = played(questOf('@..W.>'), '1');
  const numbers = new StateNumbers();
  // So many that some share a hash.
  const counts = Array.from({ length: 150_000 }, (_, count) => count);
  const numberOf = (count) => numbers.of({ ...state, keys: count % 53 }, count % 59, count);
  expect(counts.find((count) => numberOf(count) !== count)).toBeUndefined();
  expect(counts.findLast((count) => numberOf(count) !== count)).toBeUndefined();
});
