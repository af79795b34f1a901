import { sizeOf } from '../../engine/grid.ts';
import type { Square } from '../../engine/squares.ts';
import { type State, terrainOf } from '../../engine/state.ts';
import type { Box, CanvasLayout, Point } from '../../game/page.ts';
import { byId, h } from '../kit/dom.ts';
import { canvasBox } from './canvas-box.ts';
import { type AreaSize, DIVIDER, fitArea, type Size, SQUARE, titleZoom } from './fit.ts';
import { rulerRoom } from './ruler-layout.ts';
import { Rulers } from './rulers.ts';

const NO_ROOM: Size = { width: 0, height: 0 };

/**
 * Where the board lies in the page: it makes room for an area, and turns points into squares and back. It keeps
 * positions relative to the canvas's holder, so in a page that scrolls that may either scroll too or stay fixed.
 */
export class Viewport {
  /** The room has changed, and the scenes must lay themselves out again. */
  onResize: () => void = () => {};
  onLayOut: () => void = () => {};
  /** Asked at each lay-out and each `check`. Without rulers, the board takes their room too. */
  showsRulers: () => boolean = () => true;
  /** In CSS pixels. */
  overviewWidth = 0;
  readonly rulers: Rulers;
  /** Lies at the area's top left corner, and gives its children a square's side as `--square`. */
  readonly overlay = h('div', { class: 'area-overlay' });
  /** Lies behind the whole page, and holds the canvas. */
  readonly #holder = byId('canvas');
  readonly #view = byId('view');
  readonly #board = byId('board');
  readonly #overview = byId('overview');
  readonly #closeUpOutline = h('div', { class: 'close-up-outline' });
  #size: AreaSize = { rows: 0, cols: 0 };
  /** CSS pixels to a square. */
  #square = SQUARE;
  #rulerRoom = NO_ROOM;
  /** The board with its rulers, from the holder's corner. */
  #box = new DOMRect();
  /** The area's top left corner, from the holder's. */
  #corner: Point | null = null;
  /** The canvas's top left corner, from the holder's, in art pixels. */
  #canvasCorner: Point = { x: 0, y: 0 };
  #measured = '';

  constructor() {
    this.rulers = new Rulers(this.#board);
    this.#board.append(this.overlay);
    this.#overview.append(this.#closeUpOutline);
    const observer = new ResizeObserver(() => this.check());
    observer.observe(this.#view);
    observer.observe(this.#holder);
    window.addEventListener('scroll', () => this.check(), true);
    this.#watchRatio();
  }

  /** Fits again if the room is not as it was measured. */
  check(): void {
    if (this.#measure() !== this.#measured) this.onResize();
  }

  /** Makes room for the hero's area, or with null for the Title. */
  layOut(state: State | null): CanvasLayout {
    const ratio = devicePixelRatio;
    const screen = this.#holder.getBoundingClientRect();
    const zoom = state ? this.#makeRoom(state, ratio) : titleZoom(screen, ratio);
    const art = (css: number): number => (css * ratio) / zoom;
    const [box, rulers] = [this.#inHolder(this.#board), this.#rulerRoom];
    this.#box = box;
    this.#square = (SQUARE * zoom) / ratio;
    this.#corner = null;
    this.#measured = this.#measure();
    if (state) this.rulers.build(this.#size, this.#square, rulers, box.width);
    this.overlay.style.setProperty('--square', `${this.#square}px`);
    this.onLayOut();
    const canvas = canvasBox(state ? this.#inSight(box) : this.#inHolder(this.#holder), screen, zoom, ratio);
    this.#canvasCorner = canvas;
    return {
      zoom,
      ratio,
      ...canvas,
      boardBox: {
        x: art(box.left + rulers.width) - canvas.x,
        y: art(box.top + rulers.height) - canvas.y,
        width: art(box.width - rulers.width),
        height: art(box.height - rulers.height),
      },
    };
  }

  scrolled(corner: Point): void {
    const css = (art: number): number => (art * this.#square) / SQUARE;
    const [x, y] = [css(corner.x + this.#canvasCorner.x), css(corner.y + this.#canvasCorner.y)];
    if (this.#corner?.x === x && this.#corner.y === y) return;
    this.#corner = { x, y };
    const [{ left, top, width, height }, rulers] = [this.#box, this.#rulerRoom];
    // WebKit blurs text that is moved by part of a device pixel.
    const snap = (css: number): number => Math.round(css * devicePixelRatio) / devicePixelRatio;
    this.rulers.place(snap(x - left), snap(y - top));
    this.overlay.style.translate = `${x - left}px ${y - top}px`;
    const small = (css: number): string => `${(css * this.overviewWidth) / (this.#size.cols * this.#square)}px`;
    Object.assign(this.#closeUpOutline.style, {
      translate: `${small(left + rulers.width - x)} ${small(top + rulers.height - y)}`,
      width: small(width - rulers.width),
      height: small(height - rulers.height),
    });
  }

  squareAt(x: number, y: number): Square | null {
    this.check();
    const small = this.#overview.getBoundingClientRect();
    if (within(small, x, y)) return this.#locate(x - small.left, y - small.top, small.width / this.#size.cols);
    const corner = this.#cornerInWindow();
    if (!corner || !within(this.#squaresInWindow(), x, y)) return null;
    return this.#locate(x - corner.x, y - corner.y, this.#square);
  }

  /** Where a tap would reach a square: on the board if it shows there, else on the overview. */
  centerOf({ row, col }: Square): Point | null {
    const small = this.#overview.getBoundingClientRect();
    const at = ({ x, y }: Point, square: number): Point => ({
      x: x + (col - 0.5) * square,
      y: y + (row - 0.5) * square,
    });
    const corner = this.#cornerInWindow();
    const points = [corner && at(corner, this.#square), at(small, small.width / this.#size.cols)];
    const reaches = (point: Point | null): boolean => {
      const square =
        point && this.#view.contains(document.elementFromPoint(point.x, point.y)) && this.squareAt(point.x, point.y);
      return !!square && square.row === row && square.col === col;
    };
    return points.find(reaches) ?? null;
  }

  /** The board, and the margins that keep it clear of a phone's notch. Panels hide all the rest. */
  #inSight({ x, y, width, height }: Box): Box {
    const { marginLeft, marginRight } = getComputedStyle(this.#view);
    const [left, right] = [Number.parseFloat(marginLeft), Number.parseFloat(marginRight)];
    const start = left > 0 ? this.#inHolder(this.#view).x - left : x;
    return { x: start, y, width: x + width + right - start, height };
  }

  #cornerInWindow(): Point | null {
    const { x, y } = this.#holder.getBoundingClientRect();
    return this.#corner && { x: x + this.#corner.x, y: y + this.#corner.y };
  }

  /** The board without its rulers, under which a close-up runs on. */
  #squaresInWindow(): DOMRect {
    const [{ x, y, width, height }, rulers] = [this.#board.getBoundingClientRect(), this.#rulerRoom];
    return new DOMRect(x + rulers.width, y + rulers.height, width - rulers.width, height - rulers.height);
  }

  #inHolder(element: HTMLElement): DOMRect {
    const [{ x, y, width, height }, holder] = [element.getBoundingClientRect(), this.#holder.getBoundingClientRect()];
    return new DOMRect(x - holder.x, y - holder.y, width, height);
  }

  #locate(x: number, y: number, square: number): Square | null {
    const [row, col] = [Math.floor(y / square) + 1, Math.floor(x / square) + 1];
    return row >= 1 && col >= 1 && row <= this.#size.rows && col <= this.#size.cols ? { row, col } : null;
  }

  #makeRoom(state: State, ratio: number): number {
    this.#size = sizeOf(terrainOf(state));
    this.#rulerRoom = this.showsRulers() ? rulerRoom(this.#size) : NO_ROOM;
    const { zoom, overview } = fitArea(this.#view.getBoundingClientRect(), this.#size, ratio, this.#rulerRoom);
    this.#view.dataset.overview = overview ? (overview.beside ? 'beside' : 'above') : 'none';
    this.#overview.hidden = !overview;
    this.overviewWidth = overview?.width ?? 0;
    this.#view.style.cssText = overview
      ? `--small-width:${overview.width}px;--small-height:${overview.height}px;--divider:${DIVIDER}px`
      : '';
    return zoom;
  }

  #measure(): string {
    const { width, height } = this.#holder.getBoundingClientRect();
    return JSON.stringify([this.#inHolder(this.#view), width, height, devicePixelRatio, this.showsRulers()]);
  }

  /** Dragging the window to another screen changes the ratio and no size. */
  #watchRatio(): void {
    const changed = (): void => {
      this.#watchRatio();
      this.check();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }
}

function within({ left, top, right, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}
