import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canvasBox } from './canvas-box.ts';

const SCREEN = { width: 1280, height: 720 };

test('the canvas leaves out what the panels hide', () => {
  const seen = { x: 485, y: 0, width: 483, height: 668 };
  expect(canvasBox(seen, SCREEN, 2, 1)).toEqual({ x: 242, y: 0, width: 242, height: 334 });
});

test('it leaves out what has scrolled off the screen, and always has a size', () => {
  expect(canvasBox({ x: 0, y: -100, width: 2000, height: 300 }, SCREEN, 2, 1)).toEqual({
    x: 0,
    y: 0,
    width: 640,
    height: 100,
  });
  expect(canvasBox({ x: 0, y: 0, width: 0, height: 0 }, SCREEN, 2, 1)).toMatchObject({ width: 16, height: 16 });
});

test('at any zoom it covers what is seen, from a corner that no browser has to round', () => {
  const length = fc.integer({ min: 0, max: 1400 }).map((quarters) => quarters / 4);
  const seen = fc.record({ x: length, y: length, width: length, height: length });
  const zoom = fc.integer({ min: 8, max: 200 }).map((square) => square / 16);
  fc.assert(
    fc.property(seen, zoom, fc.constantFrom(1, 1.1, 1.25, 2, 2.625, 3), (seen, zoom, ratio) => {
      const box = canvasBox(seen, SCREEN, zoom, ratio);
      const css = (art) => (art * zoom) / ratio;
      for (const [start, length] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        expect(css(box[start])).toBeLessThanOrEqual(seen[start] + 1e-6);
        expect(css(box[start] + box[length])).toBeGreaterThanOrEqual(seen[start] + seen[length] - 1e-6);
        for (const corner of [css(box[start]), box[start] * zoom]) expect(corner).toBeCloseTo(Math.round(corner), 2);
      }
    }),
    { seed: 1 },
  );
});
