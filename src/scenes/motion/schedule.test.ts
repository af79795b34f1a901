import { expect, test } from 'vitest';
import { begin } from '../../game/testing.ts';
import { scheduleTurn } from './schedule.ts';

function startsOf(quest, ...actions) {
  const game = begin(quest);
  for (const action of actions) game.act(action);
  const { cues, actorsArrive } = scheduleTurn(game.events);
  return [...cues.map(({ event, delay }) => `${event.type} ${delay}`), `arrive ${actorsArrive}`].join(', ');
}

test('the monsters set off together, halfway through the step', () => {
  expect(startsOf('W...Hu..W>', 'e')).toBe('hero-moved 0, crushed 50, monster-moved 50, monster-moved 50, arrive 180');
});

test('a door opens as the step begins', () => {
  expect(startsOf('Hkd.>', 'e', 'e')).toBe('hero-moved 0, unlocked 0, arrive 100');
});

test('the monsters of another area wait until the hero is there, and the ending waits for them', () => {
  expect(startsOf('[Upper]\nHX#>\n[Lower]\nX.W', 'e')).toBe(
    'hero-moved 0, hero-moved 100, monster-moved 350, ended 480, arrive 480',
  );
});
