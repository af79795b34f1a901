import { PALETTE } from '../../art/palette.ts';
import type { Grid } from '../../engine/grid.ts';
import { placeKey } from '../../engine/places.ts';
import type { Look } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import type { Diagnostic } from '../model/check-result.ts';
import type { Passage } from '../model/passages.ts';
import type { Rectangle } from '../model/rectangles.ts';
import type { Camera } from './camera.ts';
import { type Box, DirtyRegion, type FrameContents } from './dirty-region.ts';
import { drawLinks, shownLinks } from './link-overlays.ts';
import { MapCache } from './map-cache.ts';
import { Overlays } from './overlays.ts';
import { drawSelection } from './selection-overlay.ts';

/** In CSS pixels: when zoomed out, actors are drawn at least this large, so that they can be found. */
const MIN_ACTOR_SIZE = 12;

/** All that the picture shows. `passages` and `diagnostics` are those of every area. */
export interface MapView {
  readonly map: Grid;
  readonly look: Look;
  readonly area: number;
  readonly areaNames: readonly string[];
  readonly passages: readonly Passage[];
  readonly diagnostics: readonly Diagnostic[];
  readonly cursor: Square | null;
  readonly selected: Rectangle | null;
}

/** Draws an area and its overlays on a canvas. Each frame draws only the part that has changed. */
export class MapPicture {
  readonly #canvas: HTMLCanvasElement;
  readonly #camera: Camera;
  readonly #cache: MapCache;
  readonly #dirty = new DirtyRegion();

  /** `onStale` asks for another `draw`. */
  constructor(canvas: HTMLCanvasElement, camera: Camera, atlas: ImageBitmap, onStale: () => void) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.#cache = new MapCache(atlas, onStale);
    canvas.addEventListener('contextrestored', () => {
      this.#dirty.reset();
      onStale();
    });
  }

  /** In device pixels. */
  resize(width: number, height: number): void {
    const canvas = this.#canvas;
    Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    this.#dirty.reset();
  }

  draw(view: MapView): void {
    const changed = view.map.length > 0 ? this.#cache.update(view.map, view.look) : [];
    const region = this.#dirty.next(this.#contentsOf(view), changed, this.#camera, devicePixelRatio);
    if (region === 'none') return;
    const context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    const box: Box = region === 'all' ? [0, 0, this.#canvas.width, this.#canvas.height] : region;
    context.save();
    context.beginPath();
    context.rect(...box);
    context.clip();
    context.fillStyle = PALETTE.ink;
    context.fillRect(...box);
    if (view.map.length > 0) this.#drawArea(context, view, box);
    context.restore();
  }

  /** It must name everything that `#drawArea` draws over the tiles and the actors. */
  #contentsOf({ map, area, areaNames, passages, diagnostics, cursor, selected }: MapView): FrameContents {
    const { x, y, zoom } = this.#camera;
    const links = shownLinks(passages, area);
    const overlays = JSON.stringify([links.filter(([, partner]) => partner.area !== area), areaNames, selected]);
    return {
      everywhere: [x, y, zoom, devicePixelRatio, map.length, this.#cache.props, overlays],
      marks: [
        // The box round a line's two ends holds all of it.
        ...links.map(([passage, partner]) => [`link ${placeKey(partner)}`, passage] as const),
        ...passages.filter((each) => each.area === area).map((each) => [`passage ${each.label}`, each] as const),
        ...diagnostics.flatMap(({ at, severity }, n) => (at?.area === area ? [[`${severity} ${n}`, at] as const] : [])),
        ...(cursor ? [['cursor', cursor] as const] : []),
      ],
    };
  }

  #drawArea(context: CanvasRenderingContext2D, view: MapView, [left, top, width, height]: Box): void {
    const { map, area, areaNames, passages, diagnostics, cursor, selected } = view;
    const camera = this.#camera;
    context.imageSmoothingEnabled = camera.zoom < 1;
    context.setTransform(camera.zoom, 0, 0, camera.zoom, camera.x, camera.y);
    const actorScale = camera.zoom < 1 ? Math.max(1, (MIN_ACTOR_SIZE * devicePixelRatio) / camera.squareSize) : 1;
    const { x, y, zoom } = camera;
    this.#cache.draw(context, actorScale, [(left - x) / zoom, (top - y) / zoom, width / zoom, height / zoom]);
    context.resetTransform();
    const overlays = new Overlays(context, camera, devicePixelRatio);
    overlays.grid(map);
    drawLinks(context, camera, passages, area, areaNames);
    for (const passage of passages) if (passage.area === area) overlays.passageLabel(passage, passage.label);
    if (selected) drawSelection(context, camera, selected);
    if (cursor) overlays.cursor(cursor);
    for (const { at, severity } of diagnostics.toReversed()) if (at?.area === area) overlays.diagnostic(at, severity);
    overlays.scrollBars(map);
  }
}
