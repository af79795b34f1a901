import { expect, test, vi } from 'vitest';
import { commandFor } from './bindings.ts';
import { KeyPresses } from './key-presses.ts';
import { recording, useFakeTimers } from './testing.ts';

useFakeTimers();

/** Plays "+Up" (down), "-Up" (up) and "20" (ms that pass; "20!" on a page too busy to run timers). */
function play(script, { pairs = true, ...target } = {}) {
  const { repeater, log } = recording(target);
  const presses = new KeyPresses(repeater, () => pairs);
  let [time, shifted] = [0, false];
  for (const word of script.split(' ')) {
    const name = word.slice(1);
    const code = name.length === 1 ? `Key${name}` : `Arrow${name}`;
    if (/^\d/.test(word)) {
      time += Number.parseInt(word, 10);
      if (!word.endsWith('!')) vi.advanceTimersByTime(Number(word));
    } else if (word === 'blur') presses.releaseAll();
    else if (name === 'Shift') {
      shifted = word[0] === '+';
      if (!shifted) presses.endPreview();
    } else if (word[0] === '-') presses.up(code);
    else presses.down({ code, command: commandFor({ code, key: name }, {}), shifted, time });
  }
  return log.join(' ');
}

test.each([
  ['two arrows together are one diagonal', '+Up 40 +Right 60 -Up -Right 999', 'ne'],
  ['in either order', '+Left +Down -Left -Down', 'sw'],
  ['an arrow waits for a second', '+Up 49', ''],
  ['but no longer than 50 ms', '+Up 50', 'n'],
  ['nor past its release', '+Up 5 -Up', 'n'],
  ['a later second arrow is a step of its own', '+Up 60 +Right -Up -Right', 'n e'],
  ['also when the timer is late', '+Up 60! +Right -Up -Right', 'n e'],
  ['opposite arrows are two steps', '+Up +Down -Up -Down', 'n s'],
  ['another key comes after the arrow', '+Up +U -Up -U', 'n undo'],
  ['letters do not pair', '+W +D -W -D', 'n e'],
  ['a held diagonal repeats until either arrow comes up', '+Up +Right 400 -Up 999', 'ne ne ne'],
  ['a held arrow repeats', '+Up 300 -Up 999', 'n n'],
  ['losing the focus loses no press, and repeats none', '+Up blur 999', 'n'],
  ['Shift tries moves until it comes up', '+Shift +Up 999 -Up +D -D -Shift 999', 'n? e? ?'],
  ['a key that outlasts Shift makes no step', '+Shift +Up -Shift 999 -Up', 'n? ?'],
  ['Shift with two arrows tries the diagonal', '+Shift +Up +Right -Up -Right blur', 'n? ne? ?'],
])('%s', (_, script, sent) => expect(play(script)).toBe(sent));

test('without pairing, an arrow steps at once', () => expect(play('+Up +Right', { pairs: false })).toBe('n e'));

test('where no move can be tried, as in a replay, Shift changes nothing', () => {
  expect(play('+Shift +Right -Right -Shift', { mayPreview: () => false })).toBe('e');
});
