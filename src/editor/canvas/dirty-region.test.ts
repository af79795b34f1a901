import { expect, test } from 'vitest';
import { Camera } from './camera.ts';
import { DirtyRegion } from './dirty-region.ts';

test('a frame draws everything, nothing, or a box round what has changed', () => {
  const [dirty, camera] = [new DirtyRegion(), new Camera()];
  const next = (zoom, cursor, changed = []) =>
    dirty.next({ everywhere: [zoom], marks: [['cursor', cursor]] }, changed, camera, 1);
  const [here, there] = [
    { row: 5, col: 5 },
    { row: 5, col: 7 },
  ];
  expect(next(1, here)).toBe('all');
  expect(next(1, { ...here })).toBe('none');
  expect(next(1, there), 'where the cursor was, and where it is').toEqual([32, 32, 112, 80]);
  expect(next(1, there, [here])).toEqual([32, 32, 80, 80]);
  expect(next(2, there)).toBe('all');
  dirty.reset();
  expect(next(2, there)).toBe('all');
});
