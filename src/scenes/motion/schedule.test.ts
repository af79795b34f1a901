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

test('gates that open and shut in one turn move one after the other, each after the step that did it', () => {
  // The hero makes both plates held, and then the warg leaves its own.
  expect(startsOf('H.p....pW\n#g>######', 'e', 'e')).toBe(
    'hero-moved 0, gates-moved 100, monster-moved 300, gates-moved 430, arrive 630',
  );
});

test('a fall holds up the monsters that may cross the filled pit', () => {
  expect(startsOf('>Hov..vWW', 'e')).toBe(
    'hero-moved 0, boulder-pushed 0, boulder-fell 100, monster-moved 430, monster-fell 560, monster-moved 890, arrive 1020',
  );
});

test('the Riders wait until the wraith-light has spread, and it fades after the last step', () => {
  const quest = 'ring: 1\nwait: yes\n>H.......R';
  expect(startsOf(quest, 'ring')).toBe('ring-put-on 0, monster-moved 560, arrive 690');
  expect(startsOf(quest, 'ring', 'wait', 'wait', 'wait')).toBe(
    'waited 0, monster-moved 0, ring-wore-off 130, arrive 430',
  );
});
