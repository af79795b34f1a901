import type Phaser from 'phaser';
import { autotile, charOfTile, isAnimated, LAYERS, type Prop, type Tiling, tileAtBeat } from '../art/autotile.ts';
import { type FrameName, TILE } from '../art/frames.ts';
import { changedSquares, type Grid, sizeOf } from '../engine/grid.ts';
import type { Look } from '../engine/quest.ts';
import { neighbours, type Square } from '../engine/squares.ts';
import type { Point } from '../game/view.ts';
import { ATLAS, addImage, DEPTH, type Image } from './atlas.ts';

/** How many squares of scenery lie round the area. */
export interface Margin {
  readonly rows: number;
  readonly cols: number;
}

/** One area as a Phaser tilemap, with its props and the scenery round it. */
export class Terrain {
  readonly look: Look | 'ascii';
  readonly margin: Margin;
  readonly #map: Phaser.Tilemaps.Tilemap;
  readonly #layers: Phaser.Tilemaps.TilemapLayer[];
  /** The tiles that move with the beat, and the index that each was dressed with. */
  readonly #animated = new Map<Phaser.Tilemaps.Tile, number>();
  readonly #props: { readonly frames: Prop['frames']; readonly image: Image }[];
  #grid: Grid;
  #tiling: Tiling;
  #beat = 0;

  constructor(scene: Phaser.Scene, grid: Grid, look: Look | 'ascii', margin: Margin, corner: Point = { x: 0, y: 0 }) {
    this.look = look;
    this.margin = margin;
    this.#grid = grid;
    this.#tiling = autotile(grid, look);
    const { rows, cols } = sizeOf(grid);
    const [width, height] = [cols + 2 * margin.cols, rows + 2 * margin.rows];
    this.#map = scene.make.tilemap({ tileWidth: TILE, tileHeight: TILE, width, height });
    const tileset = this.#map.addTilesetImage(ATLAS) as Phaser.Tilemaps.Tileset;
    const [x, y] = [corner.x - margin.cols * TILE, corner.y - margin.rows * TILE];
    this.#layers = LAYERS.map((name, depth) =>
      (this.#map.createBlankLayer(name, tileset, x, y) as Phaser.Tilemaps.TilemapLayer).setDepth(depth),
    );
    for (let row = 1 - margin.rows; row <= rows + margin.rows; row++) {
      for (let col = 1 - margin.cols; col <= cols + margin.cols; col++) this.#dressSquare({ row, col });
    }
    this.#props = this.#tiling.props.map(({ frames, x, y }) => ({
      frames,
      image: addImage(scene, frames[0] as FrameName, DEPTH.props).setPosition(corner.x + x, corner.y + y),
    }));
  }

  /** Shows another state of the same area, dressing again only what lies near a change. */
  show(grid: Grid): void {
    const changed = changedSquares(this.#grid, grid);
    this.#grid = grid;
    if (changed.length === 0) return;
    this.#tiling = autotile(grid, this.look);
    for (const square of changed) for (const near of [square, ...neighbours(square, 8)]) this.#dressSquare(near);
  }

  animate(beat: number): void {
    if (beat === this.#beat) return;
    this.#beat = beat;
    for (const [tile, index] of this.#animated) tile.index = tileAtBeat(index, beat);
    for (const { frames, image } of this.#props) image.setFrame(frames[beat % frames.length] as FrameName);
  }

  /** The pieces that the tilemap holds. */
  read(): string[] {
    const { rows, cols } = this.margin;
    const tiles = this.#layers[LAYERS.indexOf('piece')]?.layer.data ?? [];
    const inner = <T>(list: T[], margin: number): T[] => list.slice(margin, list.length - margin);
    return inner(tiles, rows).map((line) =>
      inner(line, cols)
        .map(({ index }) => charOfTile(index))
        .join(''),
    );
  }

  destroy(): void {
    for (const { image } of this.#props) image.destroy();
    this.#map.destroy();
  }

  #dressSquare({ row, col }: Square): void {
    const indexes = this.#tiling.tiles(row, col);
    LAYERS.forEach((name, layer) => {
      const tile = this.#layers[layer]?.layer.data[row - 1 + this.margin.rows]?.[col - 1 + this.margin.cols];
      if (!tile) return;
      const index = indexes[name];
      tile.index = tileAtBeat(index, this.#beat);
      if (isAnimated(index)) this.#animated.set(tile, index);
      else this.#animated.delete(tile);
    });
  }
}
