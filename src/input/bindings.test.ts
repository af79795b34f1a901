import { expect, test } from 'vitest';
import { commandFor, keyName } from './bindings.ts';
import { directionOf } from './nearest-direction.ts';

test.each([
  ['AZERTY’s Z, in W’s place, moves north', { code: 'KeyW', key: 'z' }, 'n'],
  ['Dvorak’s U, in F’s place, undoes', { code: 'KeyF', key: 'u' }, 'undo'],
  ['Colemak’s R is in S’s place, and moves', { code: 'KeyS', key: 'r' }, 's'],
  ['with Shift, Colemak’s R restarts', { code: 'KeyS', key: 'R', shiftKey: true }, 'restart'],
  ['the Thai vowel mark in U’s place undoes', { code: 'KeyU', key: '\u0e35' }, 'undo'],
  ['the Thai tone mark in H’s place hints', { code: 'KeyH', key: '\u0e49' }, 'hint'],
  ['Ctrl with QWERTZ’s Z undoes', { code: 'KeyY', key: 'z', ctrlKey: true }, 'undo'],
  ['Ctrl with QWERTZ’s Y does not', { code: 'KeyZ', key: 'y', ctrlKey: true }, null],
  ['Ctrl with the Russian letter in Z’s place undoes', { code: 'KeyZ', key: 'я', ctrlKey: true }, 'undo'],
  ['Shift and Backspace redo', { code: 'Backspace', key: 'Backspace', shiftKey: true }, 'redo'],
  ['R alone does not restart', { code: 'KeyR', key: 'r' }, null],
  ['Ctrl, Shift and R is the browser’s', { code: 'KeyR', key: 'R', shiftKey: true, ctrlKey: true }, null],
])('%s', (_, stroke, command) => expect(commandFor(stroke, {})).toBe(command));

test('a stored key that Shift would change is not shown with Shift', () => {
  const own = { restart: '1', undo: ',' };
  expect(['restart', 'undo', 'redo'].map((command) => keyName(command, own))).toEqual(['', ',', 'Shift+Backspace']);
});

test('a swipe goes to the nearest direction that the quest allows', () => {
  expect([directionOf(9, 8, 8), directionOf(9, 8, 4), directionOf(-9, -0.1, 8), directionOf(1, -9, 4)]).toEqual([
    'se',
    'e',
    'w',
    'n',
  ]);
});
