// What the scenes know of the HTML page round their canvas. Neither side imports the other: both import this.
import type { Mark } from '../engine/mark.ts';
import type { State } from '../engine/state.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** In art pixels: how far an actor's head reaches above its square, and so above an area's first row. */
export const HEADROOM = 4;

/** How the canvas lies in the page. All but `zoom` and `ratio` is in art pixels, which are the canvas's own. */
export interface CanvasLayout extends Box {
  /** Device pixels to an art pixel: often whole, and always such that a square is whole device pixels. */
  readonly zoom: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** The part of the canvas that is for the board. The rest is under the rulers and the edges of the panels. */
  readonly boardBox: Box;
}

export interface Page {
  /** The art for whatever is open, or null until it has arrived. */
  atlas(): ImageBitmap | null;
  ascii(): boolean;
  reducedMotion(): boolean;
  marks(): readonly Mark[];
  /** Makes room for the hero's area, or with null for the Title. */
  layOut(state: State | null): CanvasLayout;
  /** Tells the page where on the canvas the area's top left corner now lies. */
  scrolled(corner: Point): void;
}

/**
 * What the page tells the scenes, through Phaser's `game.events`.
 * - `page-changed`: its size or a setting has changed, so everything must be laid out again.
 * - `marks-changed`: another square is pointed at, or another move is previewed.
 * - `art-arrived`: `atlas` has stopped giving null.
 * - `pressed`: any key, button or finger went down.
 */
export type PageEvent = 'page-changed' | 'marks-changed' | 'art-arrived' | 'pressed';
