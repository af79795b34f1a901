import Phaser from 'phaser';
import { TILE } from '../../art/frames.ts';
import { DEPTH } from './depth.ts';

/** The side of a chunk, in pixels. */
const CHUNK = 8 * TILE;

/** A game event: a canvas has come back blank, after the browser had taken its memory away. */
export const CANVAS_RESTORED = 'canvas-restored';

type Layer = Phaser.Tilemaps.TilemapLayer;

/**
 * Shows a tilemap's layers as square chunks, each drawn into a render texture when it comes into view or changes.
 * The Canvas renderer would otherwise draw every tile in every frame, which is most of a frame's cost.
 */
export class LayerCache {
  readonly #scene: Phaser.Scene;
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  readonly #layers: Layer[];
  /** The chunks in view, by "column,row". */
  #chunks = new Map<string, Phaser.GameObjects.RenderTexture>();
  readonly #stale = new Set<string>();

  /** The layers must share one position and size. */
  constructor(scene: Phaser.Scene, layers: Layer[]) {
    this.#scene = scene;
    this.#camera = scene.cameras.main;
    this.#layers = layers;
    for (const layer of layers) layer.removeFromDisplayList().setCullPadding(0, 0);
    scene.events.on(Phaser.Scenes.Events.PRE_RENDER, this.#refresh, this);
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, this.destroy, this);
  }

  /** Call after changing a tile. */
  invalidate({ pixelX, pixelY }: Phaser.Tilemaps.Tile): void {
    this.#stale.add(`${Math.floor(pixelX / CHUNK)},${Math.floor(pixelY / CHUNK)}`);
  }

  destroy(): void {
    this.#scene.events.off(Phaser.Scenes.Events.PRE_RENDER, this.#refresh, this);
    this.#scene.events.off(Phaser.Scenes.Events.SHUTDOWN, this.destroy, this);
    for (const chunk of this.#chunks.values()) chunk.destroy();
  }

  #refresh(): void {
    // Phaser would bring the scroll up to date only after this event.
    this.#camera.preRender();
    const { scrollX, scrollY, width, height } = this.#camera;
    const map = this.#layers[0] as Layer;
    const before = this.#chunks;
    this.#chunks = new Map();
    for (const row of chunksAlong(scrollY - map.y, height, map.height)) {
      for (const col of chunksAlong(scrollX - map.x, width, map.width)) {
        const key = `${col},${row}`;
        const chunk = before.get(key) ?? this.#addChunk(key, map.x + col * CHUNK, map.y + row * CHUNK);
        if (!before.delete(key) || this.#stale.has(key)) chunk.clear().draw(this.#layers).render();
        this.#chunks.set(key, chunk);
      }
    }
    for (const outOfView of before.values()) outOfView.destroy();
    this.#stale.clear();
    // It has already sorted the scene for this frame, without the new chunks.
    this.#scene.children.depthSort();
  }

  #addChunk(key: string, x: number, y: number): Phaser.GameObjects.RenderTexture {
    const chunk = this.#scene.add.renderTexture(x, y, CHUNK, CHUNK).setOrigin(0).setDepth(DEPTH.tiles);
    chunk.camera.setScroll(x, y);
    const { canvas } = chunk.texture as Phaser.Textures.DynamicTexture;
    const redraw = (): void => {
      this.#stale.add(key);
      this.#scene.game.events.emit(CANVAS_RESTORED);
    };
    // Under WebGL a chunk has no canvas. Otherwise Phaser reuses it, so the listener must go with the chunk.
    canvas?.addEventListener('contextrestored', redraw);
    chunk.once(Phaser.GameObjects.Events.DESTROY, () => canvas?.removeEventListener('contextrestored', redraw));
    return chunk;
  }
}

/** The chunks that a view touches along one axis, with a square to spare for a shake. */
function chunksAlong(viewStart: number, viewLength: number, mapLength: number): number[] {
  const first = Math.max(0, Math.floor((viewStart - TILE) / CHUNK));
  const end = Math.ceil(Math.min(mapLength, viewStart + viewLength + TILE) / CHUNK);
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
}
