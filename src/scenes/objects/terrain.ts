import type Phaser from 'phaser';
import { charOfTile, isAnimated, LAYERS, type Prop, tileAtBeat } from '../../art/autotile.ts';
import { FRAMES, type FrameName, TILE } from '../../art/frames.ts';
import { type GateStage, type Margin, TileCache } from '../../art/tile-cache.ts';
import { type Grid, sizeOf, withChar } from '../../engine/grid.ts';
import { GROUND, PLATE } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import type { Point } from '../../game/page.ts';
import { createAnimation, loop } from '../setup/animations.ts';
import { ATLAS, addSprite, type Sprite } from '../setup/atlas.ts';
import { DEPTH } from './depth.ts';
import { drawOnlyNearView } from './in-view.ts';
import { LayerCache } from './layer-cache.ts';

function addProp(scene: Phaser.Scene, { frames, x, y }: Prop, corner: Point): Sprite {
  const first = frames[0] as FrameName;
  const [, , width, height] = FRAMES[first];
  const center = { x: corner.x + x + (width >> 1), y: corner.y + y + (height >> 1) };
  const reach = (Math.max(width, height) + TILE) / 2;
  const sprite = drawOnlyNearView(addSprite(scene, center, first), reach).setDepth(DEPTH.props);
  return frames.length > 1 ? sprite.play(loop(createAnimation(scene.anims, first, frames))) : sprite;
}

/** An ASCII grid as a Phaser tilemap, with its props and a margin of scenery round it. */
export class Terrain {
  readonly look: Look | 'ascii';
  readonly margin: Margin;
  readonly #cache: TileCache;
  readonly #map: Phaser.Tilemaps.Tilemap;
  readonly #layers: Phaser.Tilemaps.TilemapLayer[];
  readonly #layerCache: LayerCache;
  readonly #props: Sprite[];
  /** The tiles that change with the beat, each with its index at beat 0. */
  readonly #animated = new Map<Phaser.Tilemaps.Tile, number>();
  readonly #hasPlates: boolean;
  #beat = 0;

  constructor(scene: Phaser.Scene, grid: Grid, look: Look | 'ascii', margin: Margin, corner: Point = { x: 0, y: 0 }) {
    this.look = look;
    this.margin = margin;
    this.#cache = new TileCache(grid, look, margin);
    this.#hasPlates = grid.some((line) => line.includes(PLATE));
    const { rows, cols } = sizeOf(grid);
    const [width, height] = [cols + 2 * margin.cols, rows + 2 * margin.rows];
    this.#map = scene.make.tilemap({ tileWidth: TILE, tileHeight: TILE, width, height });
    const tileset = this.#map.addTilesetImage(ATLAS) as Phaser.Tilemaps.Tileset;
    const [x, y] = [corner.x - margin.cols * TILE, corner.y - margin.rows * TILE];
    this.#layers = LAYERS.map(
      (name) => this.#map.createBlankLayer(name, tileset, x, y) as Phaser.Tilemaps.TilemapLayer,
    );
    this.#layerCache = new LayerCache(scene, this.#layers);
    for (const square of this.#cache.squares()) this.#putTiles(square);
    this.#props = this.#cache.props.map((prop) => addProp(scene, prop, corner));
  }

  /** Shows another state of the same area. */
  show(grid: Grid): void {
    for (const square of this.#cache.update(grid)) this.#putTiles(square);
  }

  /** Turns one square to ground, so that each change of a turn can show at its own moment. */
  clear(square: Square): void {
    this.show(withChar(this.#cache.grid, square, GROUND));
  }

  gates(): readonly Square[] {
    return this.#cache.gates;
  }

  showGates(stage: GateStage): void {
    for (const square of this.#cache.setGates(stage)) this.#putTiles(square);
  }

  /** Sinks the plates that are among the `taken` squares, and raises the others. */
  pressPlates(taken: () => readonly Square[]): void {
    if (!this.#hasPlates) return;
    for (const square of this.#cache.pressPlates(taken())) this.#putTiles(square);
  }

  update(beat: number): void {
    if (beat === this.#beat) return;
    this.#beat = beat;
    for (const [tile, index] of this.#animated) this.#setTile(tile, index);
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
    for (const prop of this.#props) prop.destroy();
    this.#layerCache.destroy();
    this.#map.destroy();
  }

  #putTiles({ row, col }: Square): void {
    const indexes = this.#cache.tiles(row, col);
    LAYERS.forEach((name, layer) => {
      // Not putTileAt, which works out collisions that the game has no use for.
      const tile = this.#layers[layer]?.layer.data[row - 1 + this.margin.rows]?.[col - 1 + this.margin.cols];
      if (!tile) return;
      const index = indexes[name];
      this.#setTile(tile, index);
      if (isAnimated(index)) this.#animated.set(tile, index);
      else this.#animated.delete(tile);
    });
  }

  #setTile(tile: Phaser.Tilemaps.Tile, index: number): void {
    const shown = tileAtBeat(index, this.#beat);
    if (tile.index !== shown) this.#layerCache.invalidate(tile);
    tile.index = shown;
  }
}
