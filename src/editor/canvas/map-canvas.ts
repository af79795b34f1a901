import { lookOf } from '../../art/looks.ts';
import { PALETTE } from '../../art/palette.ts';
import { charAt, type Grid, sizeOf } from '../../engine/grid.ts';
import type { Look } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import { h, setText } from '../../ui/kit/dom.ts';
import type { Diagnostic } from '../model/check-result.ts';
import { type LinkedMaps, labelPassages, linkedMapsOf, type Passage } from '../model/passages.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import type { Rectangle } from '../model/rectangles.ts';
import { describeSquare } from '../model/square-words.ts';
import { Camera, type Point } from './camera.ts';
import { drawLinks } from './link-overlays.ts';
import { MapCache } from './map-cache.ts';
import { Overlays } from './overlays.ts';
import { drawSelection } from './selection-overlay.ts';

/** The props of a large area are found again after a pause this long in the painting. */
const PROPS_DELAY_MS = 400;
/** In CSS pixels: when zoomed out, actors are drawn at least this large, so that they can be found. */
const MIN_ACTOR_SIZE = 12;

/** The picture of the selected area, with its cursor. It draws at most once a frame, and only after a change. */
export class MapCanvas {
  onDraw: () => void = () => {};
  onCursorMove: (square: Square | null) => void = () => {};
  selected: () => Rectangle | null = () => null;
  readonly camera = new Camera();
  readonly #canvas = h('canvas');
  readonly #cursorStatus = h('p', { class: 'cursor-status', role: 'status' });
  readonly #noMapMessage = h(
    'p',
    { class: 'no-map-message' },
    'There is no map to show. Type one in the text, or add an area.',
  );
  readonly element = h(
    'div',
    {
      class: 'map-canvas',
      role: 'application',
      tabindex: 0,
      'aria-label': 'Map',
      'aria-describedby': 'map-canvas-help',
    },
    this.#canvas,
    this.#noMapMessage,
    this.#cursorStatus,
    h(
      'p',
      { id: 'map-canvas-help', hidden: true },
      'The arrows move the cursor. Space paints, a piece’s letter places it, and Delete erases. S chooses the Select tool.',
    ),
  );
  readonly #doc: QuestDocument;
  readonly #cache: MapCache;
  #map: Grid = [];
  #look: Look = 'shire';
  #linked: LinkedMaps = { maps: [], passages: [] };
  /** On the map that is shown, and on the other areas'. */
  #passages: readonly Passage[] = [];
  #diagnostics: readonly Diagnostic[] = [];
  #cursor: Square | null = null;
  #frameRequest = 0;
  #propsTimer: number | undefined;

  constructor(doc: QuestDocument, atlas: ImageBitmap) {
    this.#doc = doc;
    this.#cache = new MapCache(atlas, () => this.redraw());
    this.#canvas.addEventListener('contextrestored', () => this.redraw());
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

  /** Shows the document's selected area. */
  refresh(): void {
    const { areaLayout, parsed } = this.#doc;
    if (areaLayout) this.#look = lookOf(areaLayout);
    this.#linked = linkedMapsOf(parsed);
    this.preview(areaLayout?.rows ?? []);
    this.#resize();
  }

  /** Shows a map that is not in the text yet, in the middle of a drag. */
  preview(map: Grid, passages: readonly Passage[] = this.#linked.passages): void {
    const maps = this.#linked.maps.map((each, area) => (area === this.#doc.area ? map : each));
    this.#passages = labelPassages({ maps, passages });
    this.#map = map;
    this.#noMapMessage.hidden = map.length > 0;
    this.redraw();
  }

  showDiagnostics(diagnostics: readonly Diagnostic[]): void {
    this.#diagnostics = diagnostics;
    this.redraw();
  }

  setCursor(square: Square | null): void {
    if (square?.row === this.#cursor?.row && square?.col === this.#cursor?.col) return;
    this.#cursor = square;
    this.onCursorMove(this.cursor);
    this.redraw();
  }

  /** Moves the cursor to a square, and scrolls to it. */
  goTo(square: Square): void {
    this.#resize();
    this.camera.reveal(square);
    this.setCursor(square);
    this.redraw();
  }

  /** One step in (1) or out (-1). */
  zoom(direction: number, anchor?: Point): void {
    this.camera.zoomStep(direction, anchor);
    this.redraw();
  }

  /** In device pixels from the canvas's top left, as the camera counts. */
  eventPoint({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  redraw(): void {
    this.#frameRequest ||= requestAnimationFrame(() => this.#draw());
  }

  /** Matches the canvas to its element. Returns false if that is hidden. */
  #resize(): boolean {
    const ratio = devicePixelRatio;
    const [width, height] = [Math.ceil(this.element.clientWidth * ratio), Math.ceil(this.element.clientHeight * ratio)];
    if (width === 0 || height === 0) return false;
    if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });
    Object.assign(this.#canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    if (this.#map.length > 0) this.camera.resize({ width, height, pixelRatio: ratio }, sizeOf(this.#map));
    return true;
  }

  #draw(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    if (!this.#resize()) return;
    const context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = PALETTE.ink;
    context.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (this.#map.length > 0) this.#drawArea(context);
    const at = this.cursor && { ...this.cursor, area: this.#doc.area };
    const words = at && describeSquare(this.#doc.parsed, this.#map, at, this.#passages, this.#diagnostics);
    setText(this.#cursorStatus, words ?? '');
    this.onDraw();
  }

  #drawArea(context: CanvasRenderingContext2D): void {
    const { camera, cursor } = this;
    const passages = this.#passages;
    if (this.#cache.update(this.#map, this.#look)) this.#refreshPropsLater();
    context.imageSmoothingEnabled = camera.zoom < 1;
    context.setTransform(camera.zoom, 0, 0, camera.zoom, camera.x, camera.y);
    const actorScale = camera.zoom < 1 ? Math.max(1, (MIN_ACTOR_SIZE * devicePixelRatio) / camera.squareSize) : 1;
    this.#cache.draw(context, actorScale);
    context.resetTransform();
    const overlays = new Overlays(context, camera, devicePixelRatio);
    overlays.grid(this.#map);
    const { area, parsed } = this.#doc;
    drawLinks(
      context,
      camera,
      passages,
      area,
      parsed.layout.areas.map(({ name }) => name),
    );
    for (const passage of passages) if (passage.area === area) overlays.passageLabel(passage, passage.label);
    const selected = this.selected();
    if (selected) drawSelection(context, camera, selected);
    if (cursor) overlays.cursor(cursor);
    for (const { at, severity } of this.#diagnostics.toReversed()) {
      if (at?.area === this.#doc.area) overlays.diagnostic(at, severity);
    }
    overlays.scrollBars(this.#map);
  }

  #refreshPropsLater(): void {
    clearTimeout(this.#propsTimer);
    this.#propsTimer = window.setTimeout(() => {
      this.#cache.refreshProps();
      this.redraw();
    }, PROPS_DELAY_MS);
  }
}
