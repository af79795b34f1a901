import { expect, test, vi } from 'vitest';
import { FingerHold } from './finger-hold.ts';
import { useFakeTimers } from './testing.ts';

useFakeTimers();

function land(target) {
  const shown = [];
  const hold = new FingerHold((over) => shown.push(over));
  hold.begin(target);
  return { hold, shown };
}

test('a tap shows nothing', () => {
  const { hold, shown } = land('e');
  vi.advanceTimersByTime(299);
  hold.end();
  vi.runAllTimers();
  expect(shown).toEqual([]);
});

test('a hold shows what the finger is over, and knows whether that is where it landed', () => {
  const { hold, shown } = land('e');
  vi.advanceTimersByTime(300);
  const slidOff = ['e', 'se', null, 'e'].map((over) => {
    hold.moveTo(over);
    return hold.slidOff;
  });
  hold.end();
  expect(slidOff).toEqual([false, true, true, false]);
  expect(shown).toEqual(['e', 'se', null, 'e', null]);
});
