import { lookOf } from '../../art/looks.ts';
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
import { MapPicture } from './map-picture.ts';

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
  readonly #picture: MapPicture;
  #map: Grid = [];
  #look: Look = 'shire';
  #linked: LinkedMaps = { maps: [], passages: [] };
  /** On the map that is shown, and on the other areas'. */
  #passages: readonly Passage[] = [];
  #diagnostics: readonly Diagnostic[] = [];
  #cursor: Square | null = null;
  #frameRequest = 0;

  constructor(doc: QuestDocument, atlas: ImageBitmap) {
    this.#doc = doc;
    this.#picture = new MapPicture(this.#canvas, this.camera, atlas, () => this.redraw());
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
    const old = sizeOf(this.#map);
    this.preview(areaLayout?.rows ?? []);
    const { rows, cols } = sizeOf(this.#map);
    // Measuring makes the browser lay the page out, so a stroke leaves that to its frame.
    if (rows !== old.rows || cols !== old.cols) this.#resize();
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
    this.#picture.resize(width, height);
    if (this.#map.length > 0) this.camera.resize({ width, height, pixelRatio: ratio }, sizeOf(this.#map));
    return true;
  }

  #draw(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    const { area, parsed } = this.#doc;
    const { map, look, cursor } = this;
    const [passages, diagnostics] = [this.#passages, this.#diagnostics];
    const areaNames = parsed.layout.areas.map(({ name }) => name);
    const words = cursor && describeSquare(parsed, map, { ...cursor, area }, passages, diagnostics);
    setText(this.#cursorStatus, words ?? '');
    if (!this.#resize()) return;
    this.#picture.draw({ map, look, area, areaNames, passages, diagnostics, cursor, selected: this.selected() });
    this.onDraw();
  }
}
