// Which part of an area is in view. Everything here is in device pixels, so that art pixels stay even.
import { TILE } from '../art/frames.ts';
import type { Square } from '../engine/squares.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const ZOOMS = [0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24];
/** In CSS pixels: the side of a square at the closest. */
const CLOSEST = 96;
/** In CSS pixels: what is left free round an area that fits. */
const MARGIN = 1;

export class Camera {
  /** Device pixels to an art pixel: a whole number, unless the area is too large to fit at 1. */
  zoom = 1;
  /** Where the area's top left corner lies in the view. */
  x = 0;
  y = 0;
  #view = { width: 0, height: 0, ratio: 1 };
  #area = { rows: 1, cols: 1 };
  /** Until its author zooms in, the whole area stays in view whatever its size or the window's. */
  #fitting = true;

  /** The side of a square. */
  get side(): number {
    return this.zoom * TILE;
  }

  get canZoomOut(): boolean {
    return !this.#fitting;
  }

  get canZoomIn(): boolean {
    return this.#zooms().some((zoom) => zoom > this.zoom);
  }

  frame(view: { width: number; height: number; ratio: number }, area: { rows: number; cols: number }): void {
    this.#view = view;
    this.#area = area;
    this.#zoomTo(this.#fitting ? 0 : this.zoom);
  }

  fit(): void {
    this.#zoomTo(0);
  }

  /** One step in (1) or out (-1), keeping what is under a point where it is. */
  step(way: number, about?: Point): void {
    const zooms = this.#zooms();
    const next = way > 0 ? zooms.find((zoom) => zoom > this.zoom) : zooms.findLast((zoom) => zoom < this.zoom);
    if (next) this.#zoomTo(next, about);
  }

  /** To the step that is nearest to a zoom. */
  pinch(wanted: number, about: Point): void {
    const gap = (zoom: number): number => Math.abs(Math.log(zoom / wanted));
    this.#zoomTo(this.#zooms().sort((a, b) => gap(a) - gap(b))[0] as number, about);
  }

  pan(right: number, down: number): void {
    const place = (at: number, room: number, squares: number): number => {
      const spare = room - squares * this.side;
      const slack = 24 * this.#view.ratio;
      return Math.round(spare >= 0 ? spare / 2 : Math.max(spare - slack, Math.min(slack, at)));
    };
    this.x = place(this.x + right, this.#view.width, this.#area.cols);
    this.y = place(this.y + down, this.#view.height, this.#area.rows);
  }

  /** Scrolls no farther than it takes to show a square and its neighbours. */
  reveal(square: Square): void {
    const { x, y } = this.cornerOf(square);
    const shift = (at: number, room: number): number =>
      Math.max(0, this.side - at) + Math.min(0, room - at - 2 * this.side);
    this.pan(shift(x, this.#view.width), shift(y, this.#view.height));
  }

  /** It may lie off the area. */
  squareAt({ x, y }: Point): Square {
    return { row: Math.floor((y - this.y) / this.side) + 1, col: Math.floor((x - this.x) / this.side) + 1 };
  }

  cornerOf({ row, col }: Square): Point {
    return { x: this.x + (col - 1) * this.side, y: this.y + (row - 1) * this.side };
  }

  /** From the one that fits the whole area to the closest. */
  #zooms(): number[] {
    const { width, height, ratio } = this.#view;
    const fits = (room: number, squares: number): number => (room - 2 * MARGIN * ratio) / (squares * TILE);
    const closest = (CLOSEST * ratio) / TILE;
    const exact = Math.min(fits(width, this.#area.cols), fits(height, this.#area.rows), closest);
    const whole = exact >= 1 ? Math.floor(exact) : Math.max(exact, 0.01);
    return [whole, ...ZOOMS.filter((zoom) => zoom > whole * 1.15 && zoom <= closest)];
  }

  #zoomTo(wanted: number, about: Point = { x: this.#view.width / 2, y: this.#view.height / 2 }): void {
    const whole = this.#zooms()[0] as number;
    const zoom = Math.max(whole, wanted);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.#fitting = zoom === whole;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }
}
