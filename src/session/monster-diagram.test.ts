import { expect, test } from 'vitest';
import { MONSTER_KINDS } from '../engine/pieces.ts';
import { directionTo } from '../engine/squares.ts';
import { monsterDiagram } from './monster-diagram.ts';

const steps = (kind, moves, omens) =>
  monsterDiagram(kind, { moves, omens }).marks.map(({ type, from, at }) => directionTo(from, at) ?? type);

test('a warg is shown running until it is snagged', () => {
  expect(steps('warg', 8, true)).toEqual(['ne', 'e', 'stays']);
  expect(steps('warg', 4, false)).toEqual(['e', 'n', 'e', 'stays']);
});

test('an orc is shown with its omen, or else with every step that it may take', () => {
  expect(steps('orc', 8, true)).toEqual(['e']);
  expect(steps('orc', 4, false)).toEqual(['n', 'w', 'e', 's']);
});

test.each(MONSTER_KINDS)('a %s is shown moving under any settings', (kind) => {
  for (const moves of [4, 8]) {
    for (const omens of [true, false])
      expect(['omen', 'may']).toContain(monsterDiagram(kind, { moves, omens }).marks[0].type);
  }
});
