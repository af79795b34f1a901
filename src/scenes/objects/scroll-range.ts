// Where the camera may go. The canvas fills the page, but the board must stay in the box that the panels leave.
import { TILE } from '../../art/frames.ts';
import type { Margin } from '../../art/tile-cache.ts';
import { type Grid, sizeOf } from '../../engine/grid.ts';
import type { CanvasLayout } from '../../game/page.ts';

/** The least and the most scroll along one axis. They are equal where the area fits, which centres it. */
type Range = readonly [least: number, most: number];

function rangeAlong(boxStart: number, boxLength: number, areaLength: number): Range {
  const spare = boxLength - areaLength;
  const scrollTo = (corner: number): number => 0 - Math.round(corner);
  if (spare >= 0) return [scrollTo(boxStart + spare / 2), scrollTo(boxStart + spare / 2)];
  return [scrollTo(boxStart), scrollTo(boxStart + spare)];
}

export function scrollRange({ boardBox }: CanvasLayout, grid: Grid): { x: Range; y: Range } {
  const { rows, cols } = sizeOf(grid);
  return {
    x: rangeAlong(boardBox.x, boardBox.width, cols * TILE),
    y: rangeAlong(boardBox.y, boardBox.height, rows * TILE),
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
