import { expect, test } from 'vitest';
import { PressSeries } from './press-series.ts';

/** A screen of two buttons that meet at x = 100. */
function setUp(mouse = false) {
  const screen = { name: 'first' };
  const series = new PressSeries(({ x }) => [screen.name, x < 100]);
  return { screen, series, stray: (time, x = 90) => series.isStray({ x, y: 0, time, mouse }) };
}

test('quick taps on an unchanged screen all count, also from one button to the next', () => {
  const { stray } = setUp();
  const taps = Array.from({ length: 10 }, (_, tap) => stray(80 * tap, tap < 5 ? 95 : 105));
  expect(taps).toEqual(Array(10).fill(false));
});

test('once the screen has changed, taps are stray until a pause', () => {
  const { screen, stray } = setUp();
  stray(0);
  screen.name = 'second';
  expect([stray(200), stray(400), stray(600), stray(1000), stray(1100)]).toEqual([true, true, true, false, false]);
});

test.each([
  ['a finger 20 px off', false, 70, true],
  ['a finger 30 px off', false, 60, false],
  ['a mouse 4 px off', true, 86, true],
  ['a mouse 20 px off', true, 70, false],
])('after a change, %s', (_, mouse, x, expected) => {
  const { screen, stray } = setUp(mouse);
  stray(0);
  screen.name = 'second';
  expect(stray(100, x)).toBe(expected);
});

test('an accepted press begins a new series', () => {
  const { screen, series, stray } = setUp();
  stray(0);
  screen.name = 'second';
  expect(stray(100)).toBe(true);
  series.accept();
  expect(stray(200)).toBe(false);
});
