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

test.each([
  ['QWERTY', {}, 'F', { code: 'KeyF', key: 'f' }],
  ['Dvorak, whose U is in F’s place', { KeyF: 'u', KeyY: 'f' }, 'F', { code: 'KeyY', key: 'f' }],
  ['Colemak, whose F moves', { KeyF: 't', KeyE: 'f' }, 'T', { code: 'KeyF', key: 't' }],
  ['Russian', { KeyF: 'а' }, 'F', { code: 'KeyF', key: 'а' }],
])('the Ring has a key on %s', (_, labels, name, stroke) => {
  expect(keyName('ring', {}, new Map(Object.entries(labels)))).toBe(name);
  expect([commandFor(stroke, {}), commandFor({ ...stroke, shiftKey: true }, {})]).toEqual(['ring', 'ring']);
});

test.each([
  [{ e: 'KeyF' }, 'e'],
  [{ hint: 'f' }, 'hint'],
  [{ restart: 'f' }, null],
])('the stored keys %j keep F, and the Ring has none', (own, command) => {
  expect([commandFor({ code: 'KeyF', key: 'f' }, own), keyName('ring', own)]).toEqual([command, '']);
});

test('once the Ring has another key, F does nothing', () => {
  const own = { ring: 'KeyG' };
  const commands = ['G', 'F'].map((letter) => commandFor({ code: `Key${letter}`, key: letter.toLowerCase() }, own));
  expect([commands, keyName('ring', own)]).toEqual([['ring', null], 'G']);
});
