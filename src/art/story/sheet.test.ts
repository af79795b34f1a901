import { expect, test } from 'vitest';
import { fitPicture, MAIN_AREA } from './sheet.ts';

test.each([
  [1200, 540, 4],
  [390, 408, 2],
  [508, 320, 2],
  [1921, 917, 7],
])('a picture fills %i x %i at a scale of %i, with all that matters in sight', (width, height, wanted) => {
  const { scale, bounds } = fitPicture(width, height);
  expect(scale).toBe(wanted);
  expect((bounds.right - bounds.left) * scale).toBeGreaterThanOrEqual(width);
  expect((bounds.bottom - bounds.top) * scale).toBeGreaterThanOrEqual(height);
  for (const side of ['left', 'top', 'right', 'bottom'])
    expect(bounds[side] / MAIN_AREA[side], side).toBeGreaterThanOrEqual(1);
});
