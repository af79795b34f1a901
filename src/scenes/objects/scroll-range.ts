// Where the camera may go. The board must stay in its box, which is a little smaller than the canvas.
import { TILE } from '../../art/frames.ts';
import type { Margin } from '../../art/tile-cache.ts';
import { type Grid, sizeOf } from '../../engine/grid.ts';
import { type CanvasLayout, HEADROOM } from '../../game/page.ts';

/** The least and the most scroll along one axis. They are equal where the area fits, which centres it. */
type Range = readonly [least: number, most: number];

/** Of any spare length, `lead` goes before the area first. */
function rangeAlong(boxStart: number, boxLength: number, areaLength: number, lead: number): Range {
  const spare = boxLength - areaLength;
  // The tiny addition keeps an area that fits exactly from being moved a pixel.
  const flushWithEnd = Math.floor(boxStart + spare + 1e-6);
  if (spare < -1e-6) return [0 - Math.round(boxStart), 0 - flushWithEnd];
  const scroll = 0 - Math.min(Math.round(boxStart + Math.max(spare / 2, lead)), flushWithEnd);
  return [scroll, scroll];
}

export function scrollRange({ boardBox }: CanvasLayout, grid: Grid): { x: Range; y: Range } {
  const { rows, cols } = sizeOf(grid);
  return {
    x: rangeAlong(boardBox.x, boardBox.width, cols * TILE, 0),
    y: rangeAlong(boardBox.y, boardBox.height, rows * TILE, HEADROOM),
  };
}

/** Enough scenery to reach the canvas's edges wherever the camera goes, and a square more for a shake. */
export function marginFor(layout: CanvasLayout, grid: Grid): Margin {
  const { rows, cols } = sizeOf(grid);
  const { x, y } = scrollRange(layout, grid);
  const squares = ([least, most]: Range, canvas: number, area: number): number =>
    Math.ceil(Math.max(0, -least, most + canvas - area) / TILE) + 1;
  return { rows: squares(y, layout.height, rows * TILE), cols: squares(x, layout.width, cols * TILE) };
}
