import { expect, test, vi } from 'vitest';
import { GamepadReader } from './gamepad-reader.ts';
import { recording, useFakeTimers } from './testing.ts';

useFakeTimers();

const [A, B, Y, TRIGGER, START, RIGHT_STICK, DOWN, RIGHT] = [0, 1, 3, 7, 9, 11, 13, 15];

function setUp(mapping = 'standard') {
  const { repeater, log } = recording();
  const reader = new GamepadReader({ boardMoves: () => 8 }, repeater);
  /** Holds buttons for some polls, and gives all that has been sent. */
  const hold = (down, { axes = [0, 0], focused = true, polls = 5 } = {}) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    for (let poll = 0; poll < polls; poll++) {
      reader.read([{ index: 0, mapping, axes, buttons }], focused);
      vi.advanceTimersByTime(16);
    }
    return log.join(' ');
  };
  return hold;
}

test('two buttons of the D-pad are one diagonal, and a flick is a step', () => {
  const hold = setUp();
  hold([DOWN], { polls: 2 });
  for (const down of [[DOWN, RIGHT], [RIGHT], []]) hold(down);
  hold([RIGHT], { polls: 1 });
  expect(hold([])).toBe('se e');
});

test('without the focus nothing acts or repeats, nor does what is still held when it comes back', () => {
  const hold = setUp();
  hold([RIGHT]);
  hold([RIGHT], { focused: false, polls: 50 });
  hold([DOWN, Y], { focused: false });
  expect(hold([DOWN, Y], { polls: 50 })).toBe('e');
  hold([]);
  expect(hold([Y])).toBe('e hint');
});

test('of another layout, only the stick and the first two buttons are read', () => {
  const hold = setUp('');
  expect(hold([Y, START, RIGHT, 4])).toBe('');
  hold([], { axes: [0, 1] });
  hold([A]);
  expect(hold([B])).toBe('s wait menu');
});

test('an axis that rests at one end is no stick', () => expect(setUp('')([], { axes: [0, -1] })).toBe(''));

test('a held trigger tries moves, and letting go of it first makes no step', () => {
  const hold = setUp();
  for (const down of [[TRIGGER, A], [TRIGGER], [TRIGGER, RIGHT]]) hold(down, { polls: 30 });
  expect(hold([RIGHT], { polls: 30 })).toBe('wait? e? ?');
  hold([]);
  expect(hold([RIGHT])).toBe('wait? e? ? e');
});

test('pressing the right stick puts on the Ring, and with a trigger tries it', () => {
  const hold = setUp();
  for (const down of [[TRIGGER, RIGHT_STICK], []]) hold(down);
  expect(hold([RIGHT_STICK])).toBe('ring? ? ring');
});
