import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TILE } from '../../art/frames.ts';
import { DIVIDER, fitArea, SQUARE } from './fit.ts';
import { rulerRoom } from './ruler-layout.ts';

const NO_RULERS = { width: 0, height: 0 };
const MIDDLE_EARTH = { rows: 15, cols: 30 };
const RATIOS = [1, 1.25, 1.5, 2, 2.625, 3];
const TINY = 1e-4;

/** A fit, with what follows from it in CSS pixels. The room is a DOMRect in the page, whose sides are not its own keys. */
function fit([width, height], area, ratio, showsRulers) {
  const rulers = showsRulers ? rulerRoom(area) : NO_RULERS;
  const { zoom, overview } = fitArea(Object.create({ width, height }), area, ratio, rulers);
  const board = {
    width: width - rulers.width - (overview?.beside ? overview.width + DIVIDER : 0),
    height: height - rulers.height - (overview && !overview.beside ? overview.height + DIVIDER : 0),
  };
  const largest = Math.min(width / area.cols, height / area.rows);
  return { zoom, overview, board, largest, square: (zoom * SQUARE) / ratio };
}

function forEveryFit(check, minSide = 1) {
  const length = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((quarters) => quarters / 4);
  const side = fc.oneof(fc.integer({ min: minSide, max: 30 }), fc.integer({ min: minSide, max: 128 }));
  const property = fc.property(
    fc.oneof(fc.tuple(length(200, 700), length(160, 500)), fc.tuple(length(200, 3500), length(160, 2000))),
    fc.record({ rows: side, cols: side }),
    fc.constantFrom(...RATIOS),
    fc.boolean(),
    (room, area, ratio, rulers) => void check({ ...fit(room, area, ratio, rulers), room, area, ratio }),
  );
  fc.assert(property, { seed: 13, numRuns: 1000 });
}

test('the page and the art agree on the size of a tile', () => expect(SQUARE).toBe(TILE));

describe('in any room of 200 x 160 or more', () => {
  test('a square is a whole number of device pixels', () =>
    forEveryFit(({ zoom }) => expect((zoom * SQUARE) % 1).toBe(0)));

  test('the area is whole on the board if that leaves squares of 20 px, and never with squares under 16', () =>
    forEveryFit(({ overview, board, square, area, largest }) => {
      if (largest >= 20) expect(overview).toBeNull();
      if (overview) return;
      expect(square).toBeGreaterThanOrEqual(16);
      expect(square * area.cols).toBeLessThanOrEqual(board.width + TINY);
      expect(square * area.rows).toBeLessThanOrEqual(board.height + TINY);
    }));

  test('its squares are nine tenths of the largest that would fit, and whole pixels if those are', () =>
    forEveryFit(({ overview, board, square, zoom, area, largest, ratio }) => {
      if (overview) return;
      expect(square / Math.min(board.width / area.cols, board.height / area.rows)).toBeGreaterThanOrEqual(0.9 - TINY);
      if (zoom % 1) expect((Math.floor(zoom) * SQUARE) / ratio).toBeLessThan(Math.max(16, 0.9 * largest));
    }, 5));

  test('a close-up shows three whole squares on every side of the hero, beside an overview of the right shape', () =>
    forEveryFit(({ overview, board, square, area, room }) => {
      if (!overview) return;
      // The camera may be off centre by an art pixel.
      expect(Math.min(board.width, board.height) / 2 - square / SQUARE).toBeGreaterThanOrEqual(3.5 * square - TINY);
      expect(square).toBeGreaterThanOrEqual(16);
      expect(overview.width / overview.height).toBeCloseTo(area.cols / area.rows);
      expect(Math.max(overview.width - room[0], overview.height - room[1])).toBeLessThan(TINY);
    }));
});

test.each([
  ['Middle Earth at 1200 x 700', [900, 652], MIDDLE_EARTH, [1], 28],
  ['Middle Earth at 1440 x 800', [1140, 752], MIDDLE_EARTH, [1], 36],
  ['Middle Earth at 844 x 320', [640, 290], MIDDLE_EARTH, RATIOS, 17.5],
  ['the town at 1366 x 650', [1066, 602], { rows: 10, cols: 10 }, RATIOS, 52],
  ['a stage 13 wide at 390 x 664', [390, 400], { rows: 11, cols: 13 }, RATIOS, 28],
  ['a small stage at 1920 x 950', [1620, 902], { rows: 7, cols: 11 }, RATIOS, 116],
])('%s is whole and large, with rulers or without', (_, room, area, ratios, least) => {
  for (const ratio of ratios) {
    for (const rulers of [true, false]) {
      const { overview, square } = fit(room, area, ratio, rulers);
      expect(overview).toBeNull();
      expect(square).toBeGreaterThanOrEqual(least);
    }
  }
});

test('Middle Earth on an upright phone is a full-width overview above a close-up', () => {
  expect(fit([390, 400], MIDDLE_EARTH, 3, true)).toMatchObject({
    zoom: 79 / 16,
    overview: { width: 390, height: 195, beside: false },
  });
});

test('there is room for the head of an actor in the first row', () => {
  expect(fit([1620, 290], { rows: 7, cols: 11 }, 1, false).square).toBe(40);
});

test('an area of two squares is no larger than one of five by five', () => {
  expect(fit([1000, 800], { rows: 1, cols: 2 }, 1, false).square).toBe(160);
});

test('no room at all still gives squares of a sensible size', () => {
  expect(fit([0, 0], MIDDLE_EARTH, 1, true).square).toBe(8);
});
