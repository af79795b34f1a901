import { FRAMES, type FrameName } from '../frames.ts';
import type { PALETTE } from '../palette.ts';

export type Colour = keyof typeof PALETTE;

/** What the map and the story's pictures are painted with. Each position is a top left corner, in whole art pixels. */
export interface Brush {
  tile(index: number, x: number, y: number): void;
  frame(name: FrameName, x: number, y: number, flip?: boolean): void;
  fill(colour: Colour, x: number, y: number, width?: number, height?: number, opacity?: number): void;
}

/** Stands a frame on a point. */
export function stand(brush: Brush, name: FrameName, x: number, y: number, flip = false): void {
  const [, , width, height] = FRAMES[name];
  brush.frame(name, Math.round(x - width / 2), Math.round(y - height), flip);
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

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Asks for the colour of every pixel within some bounds, and leaves alone those that have none. */
export function paintPixels(
  brush: Brush,
  { left, top, right, bottom }: Bounds,
  colourAt: (x: number, y: number) => Colour | false | undefined,
  opacity = 1,
): void {
  const [first, last] = [Math.floor(left), Math.ceil(right)];
  for (let y = Math.floor(top); y < bottom; y++) {
    let [start, run]: [number, Colour | false | undefined] = [first, undefined];
    for (let x = first; x <= last; x++) {
      const colour = x < last && colourAt(x, y);
      if (colour === run) continue;
      if (run) brush.fill(run, start, y, x - start, 1, opacity);
      [start, run] = [x, colour];
    }
  }
}

/** The colour at a level from 0 to 1 along a ramp. Where two colours meet they are chequered, over `blend` of a step. */
export function rampAt(ramp: readonly Colour[], level: number, x: number, y: number, blend = 0.25): Colour {
  const step = Math.floor(level * ramp.length + ((x + y) & 1 ? blend : -blend) / 2);
  return ramp[Math.min(Math.max(step, 0), ramp.length - 1)] as Colour;
}
