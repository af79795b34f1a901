import { sizeOf } from '../../engine/grid.ts';
import type { Square } from '../../engine/squares.ts';
import { type State, terrainOf } from '../../engine/state.ts';
import type { CanvasLayout, Point } from '../../game/page.ts';
import { byId, h } from '../kit/dom.ts';
import { fitArea, RULER, SQUARE, titleZoom } from './fit.ts';
import { Rulers } from './rulers.ts';

/** Where the board lies in the page: it makes room for an area, and turns points into squares and back. */
export class Viewport {
  /** The room has changed, and the scenes must lay themselves out again. */
  onResize: () => void = () => {};
  onLayOut: () => void = () => {};
  /** In CSS pixels. */
  overviewWidth = 0;
  readonly rulers: Rulers;
  readonly #view = byId('view');
  readonly #board = byId('board');
  readonly #overview = byId('overview');
  readonly #closeUpOutline = h('div', { class: 'close-up-outline' });
  #size = { rows: 0, cols: 0 };
  /** CSS pixels to a square. */
  #square = SQUARE;
  #box = new DOMRect();
  /** The area's top left corner, in the viewport. */
  #corner: Point | null = null;
  #measured = '';

  constructor() {
    this.rulers = new Rulers(this.#board);
    this.#overview.append(this.#closeUpOutline);
    const observer = new ResizeObserver(() => this.check());
    observer.observe(this.#view);
    observer.observe(byId('canvas'));
    this.#watchRatio();
  }

  /** Fits again if the room is not as it was measured. */
  check(): void {
    if (this.#measure() !== this.#measured) this.onResize();
  }

  /** Makes room for the hero's area, or with null for the Title. */
  layOut(state: State | null): CanvasLayout {
    const ratio = devicePixelRatio;
    const screen = byId('canvas').getBoundingClientRect();
    const zoom = state ? this.#makeRoom(state, ratio) : titleZoom(screen, ratio);
    const art = (css: number): number => (css * ratio) / zoom;
    const box = this.#board.getBoundingClientRect();
    this.#box = box;
    this.#square = (SQUARE * zoom) / ratio;
    this.#corner = null;
    this.#measured = this.#measure();
    if (state) this.rulers.build(this.#size, this.#square);
    this.onLayOut();
    return {
      zoom,
      ratio,
      // Never nothing: a canvas of no size cannot be drawn to.
      width: Math.max(SQUARE, Math.ceil(art(screen.width))),
      height: Math.max(SQUARE, Math.ceil(art(screen.height))),
      boardBox: {
        x: art(box.left + RULER),
        y: art(box.top + RULER),
        width: art(box.width - RULER),
        height: art(box.height - RULER),
      },
    };
  }

  scrolled(corner: Point): void {
    const [x, y] = [(corner.x * this.#square) / SQUARE, (corner.y * this.#square) / SQUARE];
    if (this.#corner?.x === x && this.#corner.y === y) return;
    this.#corner = { x, y };
    const { left, top, width, height } = this.#box;
    this.rulers.place(x - left, y - top);
    const scale = this.overviewWidth / (this.#size.cols * this.#square);
    const [outlineLeft, outlineTop] = [(left + RULER - x) * scale, (top + RULER - y) * scale];
    this.#closeUpOutline.style.cssText = `translate:${outlineLeft}px ${outlineTop}px;width:${(width - RULER) * scale}px;height:${(height - RULER) * scale}px`;
  }

  squareAt(x: number, y: number): Square | null {
    this.check();
    const small = this.#overview.getBoundingClientRect();
    if (within(small, x, y)) return this.#locate(x - small.left, y - small.top, small.width / this.#size.cols);
    if (!this.#corner || !within(this.#box, x, y)) return null;
    return this.#locate(x - this.#corner.x, y - this.#corner.y, this.#square);
  }

  /** Where a tap would reach a square: on the board if it shows there, else on the overview. */
  centerOf({ row, col }: Square): Point | null {
    const small = this.#overview.getBoundingClientRect();
    const at = ({ x, y }: Point, square: number): Point => ({
      x: x + (col - 0.5) * square,
      y: y + (row - 0.5) * square,
    });
    const points = [this.#corner && at(this.#corner, this.#square), at(small, small.width / this.#size.cols)];
    const reaches = (point: Point | null): boolean => {
      const square =
        point && this.#view.contains(document.elementFromPoint(point.x, point.y)) && this.squareAt(point.x, point.y);
      return !!square && square.row === row && square.col === col;
    };
    return points.find(reaches) ?? null;
  }

  #locate(x: number, y: number, square: number): Square | null {
    const [row, col] = [Math.floor(y / square) + 1, Math.floor(x / square) + 1];
    return row >= 1 && col >= 1 && row <= this.#size.rows && col <= this.#size.cols ? { row, col } : null;
  }

  #makeRoom(state: State, ratio: number): number {
    this.#size = sizeOf(terrainOf(state));
    const { zoom, overview } = fitArea(this.#view.getBoundingClientRect(), this.#size.rows, this.#size.cols, ratio);
    this.#view.dataset.overview = overview ? (overview.beside ? 'beside' : 'above') : 'none';
    this.#overview.hidden = !overview;
    this.overviewWidth = overview?.width ?? 0;
    this.#view.style.cssText = overview ? `--small-width:${overview.width}px;--small-height:${overview.height}px` : '';
    return zoom;
  }

  #measure(): string {
    return JSON.stringify([
      this.#view.getBoundingClientRect(),
      byId('canvas').getBoundingClientRect(),
      devicePixelRatio,
    ]);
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
