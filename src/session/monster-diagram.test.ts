import { expect, test } from 'vitest';
import { MONSTER_KINDS } from '../engine/pieces.ts';
import { directionTo } from '../engine/squares.ts';
import { monsterDiagram } from './monster-diagram.ts';

const steps = (kind, moves, omens, ring = 0) =>
  monsterDiagram(kind, { moves, omens, ring }).marks.map(({ type, from, at }) => directionTo(from, at) ?? type);

test('a warg is shown running until it is snagged', () => {
  expect(steps('warg', 8, true)).toEqual(['ne', 'e', 'stays']);
  expect(steps('warg', 4, false)).toEqual(['e', 'n', 'e', 'stays']);
});

test('an orc is shown with its omen, or else with every step that it may take', () => {
  expect(steps('orc', 8, true)).toEqual(['e']);
  expect(steps('orc', 4, false)).toEqual(['n', 'w', 'e', 's']);
});

test('a Rider is shown hunting only in a quest with the Ring, and Gollum mirroring the hero', () => {
  expect([steps('rider', 4, true, 1), steps('rider', 4, true)]).toEqual([['e', 'e'], ['stays']]);
  expect(steps('gollum', 4, true)).toEqual(['w', 'e']);
});

test.each(MONSTER_KINDS)('a %s is shown moving in any quest with the Ring', (kind) => {
  for (const moves of [4, 8]) {
    for (const omens of [true, false])
      expect(['omen', 'may']).toContain(monsterDiagram(kind, { moves, omens, ring: 1 }).marks[0].type);
  }
});
