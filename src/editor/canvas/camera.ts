// Which part of an area is in view. Everything here is in device pixels, so that art pixels are all one size.
import { TILE } from '../../art/frames.ts';
import type { Square } from '../../engine/squares.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const ZOOMS = [0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24];
/** In CSS pixels: the side of a square at the largest zoom. */
const MAX_SQUARE_SIZE = 96;
/** In CSS pixels: what is left free round an area that fits. */
const MARGIN = 1;
/** In CSS pixels: how far the view can scroll past the area's edge. */
const OVERSCROLL = 24;

export class Camera {
  /** Device pixels to an art pixel: a whole number, unless the area is too large to fit at 1. */
  zoom = 1;
  /** Where the area's top left corner lies in the view. */
  x = 0;
  y = 0;
  #view = { width: 0, height: 0, pixelRatio: 1 };
  #area = { rows: 1, cols: 1 };
  /** Until the author zooms in, the whole area stays in view whatever its size or the window's. */
  #fitting = true;

  /** The length of a square's side. */
  get squareSize(): number {
    return this.zoom * TILE;
  }

  get canZoomOut(): boolean {
    return !this.#fitting;
  }

  get canZoomIn(): boolean {
    return this.#zooms().some((zoom) => zoom > this.zoom);
  }

  /** Call it when the size of the view or of the area changes. */
  resize(view: { width: number; height: number; pixelRatio: number }, area: { rows: number; cols: number }): void {
    this.#view = view;
    this.#area = area;
    this.#zoomTo(this.#fitting ? 0 : this.zoom);
  }

  fit(): void {
    this.#zoomTo(0);
  }

  /** One step in (1) or out (-1), keeping what is under a point where it is. */
  zoomStep(direction: number, anchor?: Point): void {
    const zooms = this.#zooms();
    const next = direction > 0 ? zooms.find((zoom) => zoom > this.zoom) : zooms.findLast((zoom) => zoom < this.zoom);
    if (next) this.#zoomTo(next, anchor);
  }

  /** Zooms to the step that is nearest to `wanted`. */
  pinch(wanted: number, anchor: Point): void {
    const gap = (zoom: number): number => Math.abs(Math.log(zoom / wanted));
    this.#zoomTo(this.#zooms().sort((a, b) => gap(a) - gap(b))[0] as number, anchor);
  }

  pan(right: number, down: number): void {
    const clamp = (at: number, room: number, squares: number): number => {
      const spare = room - squares * this.squareSize;
      const slack = OVERSCROLL * this.#view.pixelRatio;
      return Math.round(spare >= 0 ? spare / 2 : Math.max(spare - slack, Math.min(slack, at)));
    };
    this.x = clamp(this.x + right, this.#view.width, this.#area.cols);
    this.y = clamp(this.y + down, this.#view.height, this.#area.rows);
  }

  /** Scrolls no farther than it takes to show a square and its neighbours. */
  reveal(square: Square): void {
    const { x, y } = this.cornerOf(square);
    const shift = (at: number, room: number): number =>
      Math.max(0, this.squareSize - at) + Math.min(0, room - at - 2 * this.squareSize);
    this.pan(shift(x, this.#view.width), shift(y, this.#view.height));
  }

  /** It may lie off the area. */
  squareAt({ x, y }: Point): Square {
    return { row: Math.floor((y - this.y) / this.squareSize) + 1, col: Math.floor((x - this.x) / this.squareSize) + 1 };
  }

  cornerOf({ row, col }: Square): Point {
    return { x: this.x + (col - 1) * this.squareSize, y: this.y + (row - 1) * this.squareSize };
  }

  /** The zoom steps, from the one that fits the whole area to the largest. */
  #zooms(): number[] {
    const { width, height, pixelRatio } = this.#view;
    const zoomToFit = (room: number, squares: number): number => (room - 2 * MARGIN * pixelRatio) / (squares * TILE);
    const maxZoom = (MAX_SQUARE_SIZE * pixelRatio) / TILE;
    const exact = Math.min(zoomToFit(width, this.#area.cols), zoomToFit(height, this.#area.rows), maxZoom);
    const fitted = exact >= 1 ? Math.floor(exact) : Math.max(exact, 0.01);
    return [fitted, ...ZOOMS.filter((zoom) => zoom > fitted * 1.15 && zoom <= maxZoom)];
  }

  #zoomTo(wanted: number, anchor: Point = { x: this.#view.width / 2, y: this.#view.height / 2 }): void {
    const fitted = this.#zooms()[0] as number;
    const zoom = Math.max(fitted, wanted);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.#fitting = zoom === fitted;
    this.pan((this.x - anchor.x) * growth, (this.y - anchor.y) * growth);
  }
}
