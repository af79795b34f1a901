import { expect, test } from 'vitest';
import { commandFor, rebind } from './bindings.ts';
import { directionOf } from './nearest-direction.ts';

test.each([
  ['AZERTY’s Z, in W’s place, moves north', { code: 'KeyW', key: 'z' }, 'n'],
  ['Dvorak’s U, in F’s place, undoes', { code: 'KeyF', key: 'u' }, 'undo'],
  ['Colemak’s R is in S’s place, and the move wins', { code: 'KeyS', key: 'R', shiftKey: true }, 's'],
  ['Ctrl with QWERTZ’s Z undoes', { code: 'KeyY', key: 'z', ctrlKey: true }, 'undo'],
  ['Ctrl with QWERTZ’s Y does not', { code: 'KeyZ', key: 'y', ctrlKey: true }, null],
  ['Ctrl with the Russian letter in Z’s place undoes', { code: 'KeyZ', key: 'я', ctrlKey: true }, 'undo'],
  ['Shift and Backspace redo', { code: 'Backspace', key: 'Backspace', shiftKey: true }, 'redo'],
  ['R alone does not restart', { code: 'KeyR', key: 'r' }, null],
  ['Ctrl, Shift and R is the browser’s', { code: 'KeyR', key: 'R', shiftKey: true, ctrlKey: true }, null],
])('%s', (_, stroke, command) => expect(commandFor(stroke, {})).toBe(command));

test('a rebound key is taken from what had it, and fixed keys cannot be bound', () => {
  const stroke = { code: 'KeyW', key: 'w' };
  const own = rebind({}, 'hint', stroke);
  expect([commandFor(stroke, own), commandFor({ code: 'KeyH', key: 'h' }, own)]).toEqual(['hint', null]);
  expect(rebind({}, 'hint', { code: 'ArrowUp', key: 'ArrowUp' })).toBeNull();
});

test('a swipe goes to the nearest direction that the quest allows', () => {
  expect([directionOf(9, 8, 8), directionOf(9, 8, 4), directionOf(-9, -0.1, 8), directionOf(1, -9, 4)]).toEqual([
    'se',
    'e',
    'w',
    'n',
  ]);
});
