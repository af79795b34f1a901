import { FRAMES, type FrameName } from '../frames.ts';
import type { PALETTE } from '../palette.ts';

export type Colour = keyof typeof PALETTE;

/** What the map is painted with. Each position is a top left corner, in whole art pixels. */
export interface Brush {
  tile(index: number, x: number, y: number): void;
  frame(name: FrameName, x: number, y: number): void;
  fill(colour: Colour, x: number, y: number, width?: number, height?: number, opacity?: number): void;
}

/** Stands a frame on a point. */
export function stand(brush: Brush, name: FrameName, x: number, y: number): void {
  const [, , width, height] = FRAMES[name];
  brush.frame(name, Math.round(x - width / 2), Math.round(y - height));
}

export function centre(brush: Brush, name: FrameName, x: number, y: number): void {
  stand(brush, name, x, y + FRAMES[name][3] / 2);
}

export function oval(
  brush: Brush,
  colour: Colour,
  x: number,
  y: number,
  wide: number,
  tall: number,
  opacity = 1,
): void {
  for (let row = -tall; row < tall; row++) {
    const half = Math.round(wide * Math.sqrt(1 - ((row + 0.5) / tall) ** 2));
    brush.fill(colour, x - half, y + row, 2 * half, 1, opacity);
  }
}
