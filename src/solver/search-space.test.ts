import { expect, test } from 'vitest';
import { Budget } from './budget.ts';
import { SearchSpace } from './search-space.ts';
import { played, questOf } from './testing.ts';

test.each([
  ['W', 2],
  ['R', 1],
])('with a %s, two squares where the Ring was put on make %i positions', (monster, positions) => {
  const quest = questOf(`ring: 1\nH....>\n.....${monster}`);
  const { state } = played(quest, '1', ['ring']);
  const space = new SearchSpace(quest, state, new Budget(1000));
  const keyWith = (col) =>
    space.keyOf({ ...state, ring: { ...state.ring, lastSeen: { area: 0, row: 1, col } } }, space.nothingCleared, 0);
  expect(new Set([keyWith(1), keyWith(2)]).size).toBe(positions);
});
