import { lookOf } from '../art/looks.ts';
import { PALETTE } from '../art/palette.ts';
import { charAt, type Grid, sizeOf } from '../engine/grid.ts';
import { type Char, isChar, PIECES } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import type { Square } from '../engine/squares.ts';
import { capital, squareName } from '../text/names.ts';
import { h, setText } from '../ui/kit/dom.ts';
import { Camera, type Point } from './camera.ts';
import type { Manuscript } from './manuscript.ts';
import { Overlays } from './overlays.ts';
import type { Finding } from './report.ts';
import { Scenery, squaresOf } from './scenery.ts';

const TOUCH_UP_MS = 400;
/** In CSS pixels: from far off, the hero and the monsters are drawn this large, so that they can be found. */
const SMALLEST_ACTOR = 12;

const passagesOn = (map: Grid): Square[] => squaresOf(map, 'X' satisfies Char);

/** The picture of the area in view, with its cursor. It draws at most once a frame, and only after a change. */
export class Easel {
  onDraw: () => void = () => {};
  onPoint: (square: Square | null) => void = () => {};
  readonly camera = new Camera();
  readonly #canvas = h('canvas');
  readonly #readout = h('p', { class: 'readout', role: 'status' });
  readonly #empty = h('p', { class: 'no-map' }, 'There is no map to show. Type one in the text, or add an area.');
  readonly element = h(
    'div',
    { class: 'easel', role: 'application', tabindex: 0, 'aria-label': 'Map', 'aria-describedby': 'easel-keys' },
    this.#canvas,
    this.#empty,
    this.#readout,
    h(
      'p',
      { id: 'easel-keys', hidden: true },
      'The arrows move the cursor. Space paints, a piece’s letter places it, and Delete erases.',
    ),
  );
  readonly #manuscript: Manuscript;
  readonly #scenery: Scenery;
  #map: Grid = [];
  #look: Look = 'shire';
  #earlierPassages = 0;
  #findings: readonly Finding[] = [];
  #cursor: Square | null = null;
  #frame = 0;
  #touchUp: number | undefined;

  constructor(manuscript: Manuscript, atlas: HTMLImageElement) {
    this.#manuscript = manuscript;
    this.#scenery = new Scenery(atlas);
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  get map(): Grid {
    return this.#map;
  }

  get look(): Look {
    return this.#look;
  }

  get cursor(): Square | null {
    return this.#cursor && charAt(this.#map, this.#cursor) ? this.#cursor : null;
  }

  /** Shows the manuscript's area. */
  refresh(): void {
    const { areaLayout, area, source } = this.#manuscript;
    if (areaLayout) this.#look = lookOf(areaLayout);
    const earlier = source.layout.areas.slice(0, area);
    this.#earlierPassages = earlier.reduce((sum, { rows }) => sum + passagesOn(rows).length, 0);
    this.preview(areaLayout?.rows ?? []);
    this.#measure();
  }

  /** Shows a map that is not in the text yet, in the middle of a stroke. */
  preview(map: Grid): void {
    this.#map = map;
    this.#empty.hidden = map.length > 0;
    this.redraw();
  }

  mark(findings: readonly Finding[]): void {
    this.#findings = findings;
    this.redraw();
  }

  point(square: Square | null): void {
    if (square?.row === this.#cursor?.row && square?.col === this.#cursor?.col) return;
    this.#cursor = square;
    this.onPoint(this.cursor);
    this.redraw();
  }

  /** Points at a square, and scrolls to it. */
  goTo(square: Square): void {
    this.#measure();
    this.camera.reveal(square);
    this.point(square);
    this.redraw();
  }

  /** One step in (1) or out (-1). */
  zoom(way: number, about?: Point): void {
    this.camera.step(way, about);
    this.redraw();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Whether there is room to draw in. */
  #measure(): boolean {
    const ratio = devicePixelRatio;
    const [width, height] = [Math.ceil(this.element.clientWidth * ratio), Math.ceil(this.element.clientHeight * ratio)];
    if (width === 0 || height === 0) return false;
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    if (this.#map.length > 0) this.camera.frame({ width, height, ratio }, sizeOf(this.#map));
    return true;
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.#measure()) return;
    const context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = PALETTE.ink;
    context.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (this.#map.length > 0) this.#drawArea(context);
    setText(this.#readout, this.#tellCursor());
    this.onDraw();
  }

  #drawArea(context: CanvasRenderingContext2D): void {
    const { camera, cursor } = this;
    if (this.#scenery.show(this.#map, this.#look)) this.#touchUpLater();
    context.imageSmoothingEnabled = camera.zoom < 1;
    context.setTransform(camera.zoom, 0, 0, camera.zoom, camera.x, camera.y);
    this.#scenery.draw(context, camera.zoom < 1 ? Math.max(1, (SMALLEST_ACTOR * devicePixelRatio) / camera.side) : 1);
    context.resetTransform();
    const overlays = new Overlays(context, camera, devicePixelRatio);
    overlays.grid(this.#map);
    for (const [index, square] of passagesOn(this.#map).entries()) {
      overlays.pair(square, Math.floor((this.#earlierPassages + index) / 2) + 1);
    }
    if (cursor) overlays.cursor(cursor);
    for (const { at, severity } of this.#findings.toReversed()) {
      if (at?.area === this.#manuscript.area) overlays.finding(at, severity);
    }
    overlays.thumbs(this.#map);
  }

  #touchUpLater(): void {
    clearTimeout(this.#touchUp);
    const steps = this.#scenery.touchUp();
    const step = (): void => {
      if (steps.next().done) this.redraw();
      else this.#touchUp = window.setTimeout(step);
    };
    this.#touchUp = window.setTimeout(step, TOUCH_UP_MS);
  }

  #tellCursor(): string {
    const { cursor } = this;
    if (!cursor) return '';
    const char: string = charAt(this.#map, cursor) ?? '';
    const { area } = this.#manuscript;
    const found = this.#findings.find(({ at }) => at?.area === area && at.row === cursor.row && at.col === cursor.col);
    const piece = isChar(char) ? PIECES[char].name : 'no piece';
    return `${capital(squareName(cursor))}: ${piece}${found ? `. ${found.message}` : ''}`;
  }
}
