import { TILE } from '../../art/frames.ts';
import { type Grid, sizeOf } from '../../engine/grid.ts';
import type { Look } from '../../engine/quest.ts';
import { h } from '../../ui/kit/dom.ts';
import { MapCache } from './map-cache.ts';

/** In squares. On a map with a longer side, actors are drawn larger, so that they can be found. */
const SMALL_MAP = 24;

/** A picture of a whole area, which the stylesheet scales to fit. */
export class MapPreview {
  readonly element = h('canvas', { class: 'map-preview', role: 'img', 'aria-label': 'The map with these choices' });
  readonly #cache: MapCache;
  #draw = (): void => {};

  constructor(atlas: ImageBitmap) {
    this.#cache = new MapCache(atlas, () => this.#draw());
    this.element.addEventListener('contextrestored', () => this.#draw());
  }

  show(map: Grid, look: Look): void {
    const { rows, cols } = sizeOf(map);
    this.element.hidden = rows === 0;
    this.#draw = (): void => {
      if (rows === 0) return;
      Object.assign(this.element, { width: cols * TILE, height: rows * TILE });
      const context = this.element.getContext('2d') as CanvasRenderingContext2D;
      context.imageSmoothingEnabled = false;
      this.#cache.update(map, look);
      this.#cache.draw(context, Math.max(1, rows / SMALL_MAP, cols / SMALL_MAP));
    };
    this.element.classList.toggle('large', Math.max(rows, cols) > SMALL_MAP);
    this.#draw();
  }
}
