import { actorFrame } from '../../art/actors.ts';
import { autotile, type Prop } from '../../art/autotile.ts';
import { FRAMES, TILE } from '../../art/frames.ts';
import { TileCache } from '../../art/tile-cache.ts';
import { changedSquares, charAt, type Grid, sizeOf } from '../../engine/grid.ts';
import { ACTOR_CHARS, type ActorChar } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import { h } from '../../ui/kit/dom.ts';
import { TilePainter } from '../../ui/kit/tile-painter.ts';
import { isSameMap, squaresHolding, terrainOnly } from '../model/map-search.ts';
import type { Box } from './dirty-region.ts';

/** The props of a large area are found again after a pause this long in the painting. */
const PROPS_DELAY_MS = 400;
/** Squares of scenery on each side of the area: enough to fill the view round all but the largest. */
const MARGIN = 20;
/** In squares. Finding the props of a larger area is too slow to do at each move of the brush. */
const LARGE_AREA = 2500;
/** A change to more than this part of an area is no brush stroke, so it can afford to find the props. */
const LARGE_CHANGE = 1 / 25;
/** In art pixels. No prop is larger than the atlas's largest frame. */
const MAX_PROP_SIDE = Math.max(...Object.values(FRAMES).flatMap(([, , width, height]) => [width, height]));

export function drawActor(painter: TilePainter, map: Grid, square: Square): void {
  painter.stand('shadow', square);
  painter.stand(actorFrame(charAt(map, square) as ActorChar, 'idle', 0, false), square);
}

/** An area's picture. Its tiles are kept on an off-screen canvas, where a stroke repaints only those that it changes. */
export class MapCache {
  readonly #atlas: ImageBitmap;
  readonly #onChange: () => void;
  readonly #canvas = h('canvas');
  readonly #context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  #map: Grid = [];
  #look: Look = 'shire';
  #tiles: TileCache | null = null;
  #props: readonly Prop[] = [];
  #actors: Square[] = [];
  #propsTimer: number | undefined;

  /** `onChange` asks for another `update` and `draw`: the browser has wiped the tiles, or the props have caught up. */
  constructor(atlas: ImageBitmap, onChange: () => void) {
    this.#atlas = atlas;
    this.#onChange = onChange;
    this.#canvas.addEventListener('contextrestored', () => {
      this.#tiles = null;
      onChange();
    });
  }

  /** Another array each time that they are found again. */
  get props(): readonly Prop[] {
    return this.#props;
  }

  /** Returns the squares whose tiles or actors have changed. */
  update(map: Grid, look: Look): Square[] {
    if (this.#tiles && look === this.#look && isSameMap(map, this.#map)) return [];
    const edited = changedSquares(this.#map, map);
    const [old, { rows, cols }] = [sizeOf(this.#map), sizeOf(map)];
    const reusable = look === this.#look && rows === old.rows && cols === old.cols ? this.#tiles : null;
    this.#map = map;
    this.#look = look;
    this.#actors = squaresHolding(map, ACTOR_CHARS);
    const terrain = terrainOnly(map);
    const tiles = reusable ?? this.#reset(terrain);
    const changed = reusable ? tiles.update(terrain) : tiles.squares();
    const painter = new TilePainter(this.#context, this.#atlas);
    for (const square of changed) painter.square(tiles, square);
    clearTimeout(this.#propsTimer);
    if (rows * cols <= LARGE_AREA || changed.length >= rows * cols * LARGE_CHANGE) this.#findProps();
    else {
      this.#propsTimer = window.setTimeout(() => {
        this.#findProps();
        this.#onChange();
      }, PROPS_DELAY_MS);
    }
    return [...edited, ...changed];
  }

  #findProps(): void {
    this.#props = autotile(terrainOnly(this.#map), this.#look).props;
  }

  /** In art pixels, with square 1,1 at the origin. Props and actors that cannot reach `within` are left out. */
  draw(context: CanvasRenderingContext2D, actorScale: number, within?: Box): void {
    const [left, top, width, height] = within ?? [0, 0, this.#canvas.width, this.#canvas.height];
    const isNear = (x: number, y: number, reach: number): boolean =>
      x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach;
    const painter = new TilePainter(context, this.#atlas);
    context.drawImage(this.#canvas, -MARGIN * TILE, -MARGIN * TILE);
    // Props are not cached with the tiles, because one piece can move props that are far from it.
    painter.props(this.#props.filter(({ x, y }) => isNear(x, y, MAX_PROP_SIDE)));
    const offset = (place: number): number => (place - 0.5) * TILE * (1 - actorScale);
    for (const square of this.#actors) {
      if (!isNear((square.col - 0.5) * TILE, (square.row - 0.5) * TILE, TILE * actorScale)) continue;
      context.save();
      context.transform(actorScale, 0, 0, actorScale, offset(square.col), offset(square.row));
      drawActor(painter, this.#map, square);
      context.restore();
    }
  }

  /** Starts again with a blank canvas of the right size. */
  #reset(terrain: Grid): TileCache {
    const { rows, cols } = sizeOf(terrain);
    this.#canvas.width = (cols + 2 * MARGIN) * TILE;
    this.#canvas.height = (rows + 2 * MARGIN) * TILE;
    this.#context.translate(MARGIN * TILE, MARGIN * TILE);
    this.#tiles = new TileCache(terrain, this.#look, { rows: MARGIN, cols: MARGIN });
    return this.#tiles;
  }
}
