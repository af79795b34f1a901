import Phaser from 'phaser';
import { TILE } from '../../art/frames.ts';
import type { Image } from '../setup/atlas.ts';
import { DEPTH } from './depth.ts';
import { type Cell, type CellRange, TileSlots } from './tile-slots.ts';

/** A game event: a canvas has come back blank, after the browser had taken its memory away. */
export const CANVAS_RESTORED = 'canvas-restored';

/** The texture's key. One map is shown at a time, so each takes the texture over from the last. */
const TEXTURE = 'tiles in view';
/** In pixels. Further than any shake moves the view. */
const SPARE = 4;

type Layer = Phaser.Tilemaps.TilemapLayer;

/**
 * Shows a tilemap's layers through one dynamic texture of about the view's size, which wraps round at its edges. A
 * square is drawn into it when it comes into view or changes. The Canvas renderer would otherwise draw every tile in
 * every frame, which is most of a frame's cost.
 */
export class LayerCache {
  readonly #scene: Phaser.Scene;
  readonly #layers: Layer[];
  readonly #texture: Phaser.Textures.DynamicTexture;
  /** A view lies across at most four copies of the texture. */
  readonly #copies: Image[];
  #slots = new TileSlots(0, 0);
  #toDraw: readonly Cell[] = [];

  /** The layers must share one position and size, and the first must be opaque, since nothing is cleared. */
  constructor(scene: Phaser.Scene, layers: Layer[]) {
    const { textures } = scene;
    this.#scene = scene;
    this.#layers = layers;
    if (!textures.exists(TEXTURE)) textures.addDynamicTexture(TEXTURE, TILE, TILE);
    this.#texture = textures.get(TEXTURE) as Phaser.Textures.DynamicTexture;
    this.#copies = Array.from({ length: 4 }, () => scene.add.image(0, 0, TEXTURE).setOrigin(0).setDepth(DEPTH.tiles));
    for (const layer of layers) {
      layer.removeFromDisplayList().cullCallback = ({ data }: Phaser.Tilemaps.LayerData): unknown =>
        this.#toDraw.map(({ x, y }) => data[y]?.[x]);
    }
    // Under WebGL the texture has no canvas.
    this.#texture.canvas?.addEventListener('contextrestored', this.#redraw);
    scene.events.on(Phaser.Scenes.Events.PRE_RENDER, this.#refresh, this);
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, this.destroy, this);
  }

  /** Call after changing a tile. */
  invalidate(tile: Phaser.Tilemaps.Tile): void {
    this.#slots.forget(tile);
  }

  destroy(): void {
    this.#texture.canvas?.removeEventListener('contextrestored', this.#redraw);
    this.#scene.events.off(Phaser.Scenes.Events.PRE_RENDER, this.#refresh, this);
    this.#scene.events.off(Phaser.Scenes.Events.SHUTDOWN, this.destroy, this);
    for (const copy of this.#copies) copy.destroy();
  }

  readonly #redraw = (): void => {
    this.#slots.forgetAll();
    this.#scene.game.events.emit(CANVAS_RESTORED);
  };

  #refresh(): void {
    const map = this.#layers[0] as Layer;
    const view = this.#view(map);
    const pieces = this.#slots.pieces(view);
    this.#copies.forEach((copy, index) => {
      const piece = pieces[index];
      copy.setVisible(piece !== undefined);
      if (!piece) return;
      copy.setPosition(map.x + piece.corner.x * TILE, map.y + piece.corner.y * TILE);
      this.#toDraw = this.#slots.take(piece);
      if (this.#toDraw.length === 0) return;
      this.#texture.camera.setScroll(copy.x, copy.y);
      this.#texture.draw(this.#layers).render();
    });
  }

  /** The cells in view. The texture is first made large enough for them. */
  #view(map: Layer): CellRange {
    const camera = this.#scene.cameras.main;
    // Phaser would bring the scroll up to date only after this event.
    camera.preRender();
    const across = cellsAlong(camera.scrollX - map.x, camera.width, map.layer.width);
    const down = cellsAlong(camera.scrollY - map.y, camera.height, map.layer.height);
    if (across.most !== this.#slots.width || down.most !== this.#slots.height) {
      this.#slots = new TileSlots(across.most, down.most);
      this.#texture.setSize(across.most * TILE, down.most * TILE);
    }
    return { left: across.first, top: down.first, right: across.end, bottom: down.end };
  }
}

/** Along one axis, the cells that a view touches, and the most that it can touch wherever it is. */
function cellsAlong(viewStart: number, viewLength: number, cells: number): Record<'first' | 'end' | 'most', number> {
  return {
    first: Math.max(0, Math.floor((viewStart - SPARE) / TILE)),
    end: Math.min(cells, Math.ceil((viewStart + viewLength + SPARE) / TILE)),
    most: Math.min(cells, Math.ceil((viewLength + 2 * SPARE) / TILE) + 1),
  };
}
