import { expect, test } from 'vitest';
import { wasCarried } from './events.ts';

const moved = (how) => ({ type: 'hero-moved', how });

test.each([
  ['a wait', [{ type: 'waited' }], false],
  ['a step', [moved('walked'), { type: 'crushed' }, { type: 'monster-moved', how: 'blinked' }], false],
  ['a teleporter that fizzles', [moved('walked'), { type: 'fizzled' }], false],
  ['a passage', [moved('walked'), moved('passed')], true],
  ['a cheat', [moved('cheated')], true],
  ['two steps in one turn', [moved('walked'), moved('walked')], true],
])('whether the hero was carried in %s', (_, events, carried) => {
  expect(wasCarried(events)).toBe(carried);
});
