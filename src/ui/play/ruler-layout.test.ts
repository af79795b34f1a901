import { expect, test } from 'vitest';
import { labelCenters, labelSize, numberLength, showsNumber } from './ruler-layout.ts';

function shown(ruler, count, heroAt, square) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return numbers.filter((number) => showsNumber(number, heroAt, square, numberLength(ruler, count, square)));
}

test('a ruler has every number where there is room', () => {
  expect(shown('cols', 30, 5, 20)).toHaveLength(30);
  expect(shown('rows', 128, 5, 16)).toHaveLength(128);
});

test("otherwise it has the hero's, and every second or fifth that keeps clear of it", () => {
  expect(shown('cols', 12, 6, 18)).toEqual([2, 4, 6, 8, 10, 12]);
  expect(shown('cols', 12, 5, 18)).toEqual([2, 5, 8, 10, 12]);
  expect(shown('cols', 128, 11, 12).slice(0, 4)).toEqual([5, 11, 15, 20]);
});

test('labels lie on their own squares where those are wide enough', () => {
  expect(labelCenters([-1, 0, 1], 60, 400, 40)).toEqual([20, 60, 100]);
});

test('labels never overlap or leave the board', () => {
  for (let square = 16; square <= 60; square++) {
    const { width } = labelSize(square);
    for (const heroX of [1.5 * square, 200, 400 - 1.5 * square]) {
      const [left, middle, right] = labelCenters([-1, 0, 1], heroX, 400, square);
      expect(Math.min(middle - left, right - middle)).toBeGreaterThan(width);
      expect(Math.min(left, 400 - right)).toBeGreaterThanOrEqual(width / 2);
    }
  }
});
