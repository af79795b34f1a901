import type { Bounds, Brush, Colour } from '../campaign-map/brush.ts';

export interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly opacity?: number;
  /** The colour of the light that falls on it. Like the rest of the layer, this is painted only once. */
  readonly light?: Colour;
  /** Only the part within this ragged oval shows, which is half as tall as it is wide. */
  readonly within?: { readonly x: number; readonly y: number; readonly radius: number };
  /** A turn in radians, clockwise about a point. */
  readonly turn?: { readonly by: number; readonly x: number; readonly y: number };
}

/** What a picture is painted on. The point 0, 0 is the middle of the horizon, and `MAIN_AREA` is the part that matters. */
export interface Sheet extends Brush, Bounds {
  /** Lays down a layer that is painted only the first time that its name is given, since most are slow to paint. */
  layer(name: string, paint: (sheet: Sheet) => void, placing?: Placing): void;
  /** Moves all that is painted after it, in this frame. */
  shift(x: number, y: number): void;
}

/** Paints one frame, this many seconds in. */
export type Picture = (sheet: Sheet, time: number) => void;

export const MAIN_AREA: Bounds = { left: -88, right: 88, top: -84, bottom: 44 };

/** The largest whole scale at which a picture fits a box of CSS pixels, and the bounds that then fill the box. */
export function fitPicture(width: number, height: number): { scale: number; bounds: Bounds } {
  const { left, right, top, bottom } = MAIN_AREA;
  // At a scale of 1 nothing can be made out, so a box that is too low for 2 loses some sky and ground.
  const scale = Math.max(1, Math.floor(Math.min(width / (right - left), Math.max(height / (bottom - top), 2))));
  const [half, tall] = [Math.ceil(width / scale / 2), Math.ceil(height / scale)];
  const ground = bottom + Math.round((tall - (bottom - top)) * 0.45);
  return { scale, bounds: { left: -half, right: half, top: ground - tall, bottom: ground } };
}

/** How far a time is from one moment to another, from 0 to 1. */
export function progress(time: number, from: number, to: number): number {
  return Math.min(Math.max((time - from) / (to - from), 0), 1);
}
