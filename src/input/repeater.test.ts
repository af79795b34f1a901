import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Repeater } from './repeater.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp(onPress = () => {}) {
  const pressed = [];
  const press = (command) => {
    pressed.push(command);
    onPress(repeater);
  };
  const repeater = new Repeater({ press, mayRepeat: () => true });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return pressed.join('');
  };
  return { repeater, after };
}

test('a held key acts at once, again after 250 ms, then every 150, until it is released', () => {
  const { repeater, after } = setUp();
  repeater.hold('KeyD', 'e');
  expect([after(249), after(1), after(149), after(1)]).toEqual(['e', 'ee', 'ee', 'eee']);
  repeater.release('KeyD');
  expect(after(1000)).toBe('eee');
});

test('the latest key takes over, and releasing the earlier one does not stop it', () => {
  const { repeater, after } = setUp();
  repeater.hold('KeyD', 'e');
  repeater.hold('KeyS', 's');
  repeater.release('KeyD');
  expect(after(250)).toBe('ess');
});

test('a press that stops the repeater, as opening a game does, is not repeated', () => {
  const { repeater, after } = setUp((itself) => itself.stop());
  repeater.hold('KeyD', 'e');
  expect(after(1000)).toBe('e');
});
