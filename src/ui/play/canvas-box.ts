// The canvas covers only what the panels leave in sight, since every pixel of it is drawn again in every frame.
import type { Box } from '../../game/page.ts';
import { type Size, SQUARE } from './fit.ts';

const isWhole = (length: number): boolean => Math.abs(length - Math.round(length)) < 1e-3;

/**
 * The canvas that covers `seen`, as far as that is on the screen. Both of those are in CSS pixels, and the answer is in
 * art pixels. Its corner is on a whole CSS pixel and a whole device pixel, so that no browser has to round it.
 */
export function canvasBox(seen: Box, screen: Size, zoom: number, ratio: number): Box {
  const scale = zoom / ratio;
  const span = (from: number, length: number, limit: number): [start: number, length: number] => {
    let start = Math.max(0, Math.floor(Math.min(from, limit) / scale));
    while (!isWhole(start * scale) || !isWhole(start * zoom)) start--;
    // Never nothing: a canvas of no size cannot be drawn to.
    return [start, Math.max(SQUARE, Math.ceil(Math.min(from + length, limit) / scale) - start)];
  };
  const [[x, width], [y, height]] = [span(seen.x, seen.width, screen.width), span(seen.y, seen.height, screen.height)];
  return { x, y, width, height };
}
