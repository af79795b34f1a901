import { expect, test } from 'vitest';
import { everyPick } from './every-pick.ts';

test('every pick is tried once, with its chance', () => {
  expect([...everyPick((pick) => (pick(2) === 0 ? 'a' : `b${pick(2)}`))]).toEqual([
    ['a', 0.5],
    ['b0', 0.25],
    ['b1', 0.25],
  ]);
});
