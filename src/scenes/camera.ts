import { TILE } from '../art/frames.ts';
import { type Grid, sizeOf } from '../engine/grid.ts';
import type { CanvasLayout, Point } from '../game/view.ts';
import type { Margin } from './terrain.ts';

function cornerAlong(start: number, room: number, size: number, focus: number): number {
  if (size <= room) return Math.round(start + (room - size) / 2);
  return Math.round(start - Math.max(0, Math.min(size - room, focus - room / 2)));
}

/** Where on the canvas an area's corner goes: centred if it fits its window, else following `focus`. */
export function cornerFor({ window }: CanvasLayout, grid: Grid, focus: Point): Point {
  const { rows, cols } = sizeOf(grid);
  return {
    x: cornerAlong(window.x, window.width, cols * TILE, Math.round(focus.x)),
    y: cornerAlong(window.y, window.height, rows * TILE, Math.round(focus.y)),
  };
}

/** Enough scenery to reach the canvas's edges wherever the camera goes, and a square more for a shake. */
export function marginFor(framing: CanvasLayout, grid: Grid): Margin {
  const { rows, cols } = sizeOf(grid);
  const far = { x: cols * TILE, y: rows * TILE };
  const first = cornerFor(framing, grid, { x: 0, y: 0 });
  const last = cornerFor(framing, grid, far);
  const squares = (before: number, after: number): number => Math.ceil(Math.max(0, before, after) / TILE) + 1;
  return {
    rows: squares(first.y, framing.height - last.y - far.y),
    cols: squares(first.x, framing.width - last.x - far.x),
  };
}
