import { expect, test } from 'vitest';
import { TILE } from '../../art/frames.ts';
import { fitArea, SQUARE } from './fit.ts';

test('the page and the art agree on the size of a tile', () => expect(SQUARE).toBe(TILE));

test('a 13 x 13 stage shows whole on a small phone', () => {
  expect(fitArea({ width: 360, height: 350 }, 13, 13, 2)).toEqual({ zoom: 3, overview: null });
});

test('Middle Earth on an upright phone is a full-width overview above a close-up', () => {
  expect(fitArea({ width: 390, height: 500 }, 15, 30, 3)).toEqual({
    zoom: 7,
    overview: { width: 390, height: 195, beside: false },
  });
});

test('no room at all still gives a zoom', () =>
  expect(fitArea({ width: 0, height: 0 }, 10, 10, 1).zoom).toBeGreaterThan(0));
