// Draws areas on a plain canvas, for pictures outside Phaser: the overview, the campaign map, the legend, the editor.
import { LAYERS, type Prop, type Tiling } from '../../art/autotile.ts';
import { ATLAS_COLUMNS, FRAMES, type FrameName, TILE } from '../../art/frames.ts';
import type { Square } from '../../engine/squares.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Works in art pixels, with square 1,1 at the origin; the context's transform sets the scale. */
export class TilePainter {
  readonly #context: Context;
  readonly #atlas: ImageBitmap;

  constructor(context: Context, atlas: ImageBitmap) {
    this.#context = context;
    this.#atlas = atlas;
  }

  frame(name: FrameName, x: number, y: number): void {
    const [left, top, width, height] = FRAMES[name];
    this.#context.drawImage(this.#atlas, left, top, width, height, x, y, width, height);
  }

  /** A frame standing on a square, as an actor does. */
  stand(name: FrameName, { row, col }: Square): void {
    const [, , width, height] = FRAMES[name];
    this.frame(name, Math.round((col - 0.5) * TILE - width / 2), row * TILE - height);
  }

  /** The tiles of one square, without props. */
  square(tiling: Tiling, { row, col }: Square): void {
    const tiles = tiling.tiles(row, col);
    for (const layer of LAYERS) this.#tile(tiles[layer], (col - 1) * TILE, (row - 1) * TILE);
  }

  /** The first frame of each. */
  props(props: readonly Prop[]): void {
    for (const { frames, x, y } of props) if (frames[0]) this.frame(frames[0], x, y);
  }

  /** The tiles and props of the squares from one corner to the other. Nothing outside them is touched. */
  terrain(tiling: Tiling, first: Square, last: Square): void {
    const context = this.#context;
    for (let row = first.row; row <= last.row; row++) {
      for (let col = first.col; col <= last.col; col++) this.square(tiling, { row, col });
    }
    context.save();
    context.beginPath();
    context.rect(
      (first.col - 1) * TILE,
      (first.row - 1) * TILE,
      (last.col - first.col + 1) * TILE,
      (last.row - first.row + 1) * TILE,
    );
    context.clip();
    this.props(tiling.props);
    context.restore();
  }

  #tile(index: number, x: number, y: number): void {
    if (index < 0) return;
    const [left, top] = [(index % ATLAS_COLUMNS) * TILE, Math.floor(index / ATLAS_COLUMNS) * TILE];
    this.#context.drawImage(this.#atlas, left, top, TILE, TILE, x, y, TILE, TILE);
  }
}
