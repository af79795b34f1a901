import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import tables from '../../fixtures/keyboard-layouts.json';
import { BINDABLE, commandFor, keyName } from './bindings.ts';
import { isMove } from './commands.ts';
import { rebind, viKeys } from './rebind.ts';

const CODES = tables.codes.split(' ');
const QWERTY = tables.layouts.QWERTY.plain.split(' ');

function keyboard({ plain, shifted }) {
  const [lower, upper] = [plain.split(' '), shifted.split(' ')];
  const latin = lower.includes('e');
  const keys = CODES.map((code, index) => ({
    plain: { code, key: lower[index], shiftKey: false },
    shifted: { code, key: upper[index], shiftKey: true },
    // A keyboard for another script has QWERTY's letters printed on it too.
    printed: [lower[index], ...(latin || !code.startsWith('Key') ? [] : [QWERTY[index]])],
  }));
  keys.push({
    plain: { code: 'Backspace', key: 'Backspace', shiftKey: false },
    shifted: { code: 'Backspace', key: 'Backspace', shiftKey: true },
    printed: ['Backspace'],
  });
  const same = (a, b) => a.toUpperCase() === b.toUpperCase();
  return {
    layout: new Map(CODES.map((code, index) => [code, lower[index]])),
    strokes: keys.flatMap((key) => [key.plain, key.shifted]),
    /** What a player might press on reading a key's name. */
    strokesFor(name) {
      const label = name.replace(/^Shift\+/, '');
      const marked = keys.filter(({ printed }) => printed.some((each) => same(each, label)));
      if (label !== name) return marked.map((key) => key.shifted);
      const signs = keys.filter((key) => !marked.includes(key) && same(key.shifted.key, label));
      return [...marked.map((key) => key.plain), ...signs.map((key) => key.shifted)];
    },
  };
}

describe.each(Object.entries(tables.layouts))('on %s', (_, table) => {
  const { layout, strokes, strokesFor } = keyboard(table);
  const namesOf = (own) => [...BINDABLE, 'redo'].map((command) => [command, keyName(command, own, layout)]);

  function expectShownKeysToWork(own) {
    for (const [command, name] of namesOf(own).filter(([, shown]) => shown)) {
      // Shift with a move's key only tries the move.
      const presses = strokesFor(name).filter(({ shiftKey }) => !(shiftKey && isMove(command)));
      expect(
        presses.map((stroke) => commandFor(stroke, own)),
        `${command} on ${name}`,
      ).toContain(command);
    }
    expect(strokes.map((stroke) => commandFor(stroke, own))).toContain('help');
  }

  test('every key that is shown reaches its command, however the keys are changed', () => {
    const change = fc.tuple(fc.constantFrom(...BINDABLE), fc.constantFrom(...strokes));
    const check = (start, changes) => {
      let own = start;
      expectShownKeysToWork(own);
      for (const [command, stroke] of changes) {
        const result = rebind(own, command, stroke);
        if (result.refused) continue;
        const before = new Map(namesOf(own));
        own = result.keys;
        const withShift = command === 'undo' ? 'redo' : command;
        expect(commandFor(stroke, own)).toBe(stroke.shiftKey ? withShift : command === 'restart' ? null : command);
        const gone = namesOf(own).filter(([each, name]) => !name && before.get(each));
        expect(result.lost).toEqual(expect.arrayContaining(gone.map(([each]) => each)));
      }
      expectShownKeysToWork(own);
    };
    const start = fc.constantFrom({}, viKeys(layout));
    fc.assert(fc.property(start, fc.array(change, { maxLength: 8 }), check), { seed: 2026, numRuns: 20 });
  });

  test('the hjkl keys leave every command a key', () => {
    expect(namesOf(viKeys(layout)).filter(([, name]) => !name || name === 'Backspace')).toEqual([]);
  });
});

const press = (code, key, more = {}) => ({ code, key, ...more });

test('a key is taken from the command that had it, which is named', () => {
  const { keys, lost } = rebind({}, 'hint', press('KeyW', 'w'));
  expect([commandFor(press('KeyW', 'w'), keys), commandFor(press('KeyH', 'h'), keys)]).toEqual(['hint', null]);
  expect([lost, rebind({}, 'hint', press('KeyH', 'h')).lost]).toEqual([['n'], []]);
});

test.each([
  ['an arrow', 'hint', press('ArrowUp', 'ArrowUp'), 'fixed'],
  ['a dead key', 'hint', press('Equal', 'Dead'), 'fixed'],
  ['Restart on a digit', 'restart', press('Digit1', '1'), 'needs-letter'],
  ['Undo on a sign', 'undo', press('Comma', ','), 'needs-letter'],
  ['Restart on the Thai key whose Shift is "?"', 'restart', press('KeyM', 'ท'), 'fixed'],
  [
    'Undo on a capital, which on Hebrew Q is "/" without Shift',
    'undo',
    press('KeyQ', 'Q', { shiftKey: true }),
    'modifier',
  ],
  ['a key with Alt', 'look', press('KeyK', '˚', { altKey: true }), 'modifier'],
])('%s is refused', (_, command, stroke, refused) => expect(rebind({}, command, stroke)).toEqual({ refused }));

test('a move on "/" leaves "?" to the help', () => {
  const { keys } = rebind({}, 'wait', press('Slash', '/'));
  const strokes = [press('Slash', '/'), press('Slash', '?', { shiftKey: true })];
  expect(strokes.map((stroke) => commandFor(stroke, keys))).toEqual(['wait', 'help']);
});
