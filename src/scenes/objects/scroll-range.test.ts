import { expect, test } from 'vitest';
import { marginFor, scrollRange } from './scroll-range.ts';

const layout = { zoom: 2, ratio: 1, width: 400, height: 300, boardBox: { x: 10, y: 40, width: 300, height: 160 } };
const grid = (rows, cols) => Array(rows).fill('.'.repeat(cols));

test('an area is centred along an axis where it fits, and scrolls from edge to edge where it does not', () => {
  expect(scrollRange(layout, grid(30, 10))).toEqual({ x: [-80, -80], y: [-40, 30 * 16 - 200] });
});

test('an area that only just fits leaves what room there is above it, and never overhangs the far edge', () => {
  const tight = { ...layout, boardBox: { x: 10.6, y: 40, width: 160.2, height: 163.7 } };
  expect(scrollRange(tight, grid(10, 10))).toEqual({ x: [-10, -10], y: [-43, -43] });
});

test('the scenery reaches past every edge of the canvas, wherever the camera goes', () => {
  for (const [rows, cols] of [
    [1, 2],
    [10, 19],
    [128, 128],
  ]) {
    const { x, y } = scrollRange(layout, grid(rows, cols));
    const margin = marginFor(layout, grid(rows, cols));
    expect(-16 * margin.cols).toBeLessThan(x[0]);
    expect(-16 * margin.rows).toBeLessThan(y[0]);
    expect(16 * (cols + margin.cols)).toBeGreaterThan(x[1] + layout.width);
    expect(16 * (rows + margin.rows)).toBeGreaterThan(y[1] + layout.height);
  }
});
