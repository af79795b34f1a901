import { type ActorChar, actorFrame } from '../art/actors.ts';
import { autotile, LAYERS, type Layer, type Tiling } from '../art/autotile.ts';
import { TILE } from '../art/frames.ts';
import { changedSquares, charAt, findSquares, type Grid, sizeOf } from '../engine/grid.ts';
import { CHARS, GROUND, kindOf } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import type { Square } from '../engine/squares.ts';
import { h } from '../ui/kit/dom.ts';
import { TilePainter } from '../ui/kit/tile-painter.ts';

const ACTORS = CHARS.filter((char) => ['hero', 'monster'].includes(kindOf(char))).join('');
const TERRAIN = CHARS.filter((char) => !ACTORS.includes(char)).join('');
/** Actors, and whatever a broken file holds that is no piece. */
const NOT_TERRAIN = new RegExp(`[^${TERRAIN}]`, 'g');
/** Squares of wilderness round the area: enough to fill the view round any but the largest. */
const SURROUND = 20;
/** How far a piece changes the tiles round it, but for lakes and the like, which `touchUp` sees to. */
const REACH = 2;
/** In squares. Finding the props of a larger area takes too long to do at each move of the brush. */
const LARGE = 2500;
const ROWS_AT_ONCE = 8;

const terrainOf = (row: string): string => row.replace(NOT_TERRAIN, GROUND);

/** The squares that hold any of some pieces, in reading order. It is quick enough for every frame. */
export function squaresOf(map: Grid, chars: string): Square[] {
  const wanted = new RegExp(`[${chars}]`, 'g');
  return map.flatMap((line, row) =>
    Array.from(line.matchAll(wanted), ({ index }) => ({ row: row + 1, col: index + 1 })),
  );
}

function standActor(painter: TilePainter, map: Grid, square: Square): void {
  painter.stand('shadow', square);
  painter.stand(actorFrame(charAt(map, square) as ActorChar, 'idle', 0, false), square);
}

/** A small picture of the squares round the hero. */
export function thumbnail(atlas: HTMLImageElement, map: Grid, look: Look, side: number): HTMLCanvasElement {
  const canvas = h('canvas', { width: side * TILE, height: side * TILE, class: 'thumbnail' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const painter = new TilePainter(context, atlas);
  const [hero = { row: 1, col: 1 }] = findSquares(map, (char) => kindOf(char) === 'hero');
  const { rows, cols } = sizeOf(map);
  const from = (at: number, all: number): number => Math.max(1, Math.min(at - (side >> 1), all - side + 1));
  const first = { row: from(hero.row, rows), col: from(hero.col, cols) };
  context.translate((1 - first.col) * TILE, (1 - first.row) * TILE);
  painter.terrain(autotile(map.map(terrainOf), look), first, { row: first.row + side - 1, col: first.col + side - 1 });
  for (const square of squaresOf(map, ACTORS)) standActor(painter, map, square);
  return canvas;
}

/** An area's picture. Its tiles are kept on a sheet, where a stroke repaints only those that it changes. */
export class Scenery {
  readonly #atlas: HTMLImageElement;
  readonly #sheet = h('canvas');
  readonly #context = this.#sheet.getContext('2d') as CanvasRenderingContext2D;
  #map: Grid = [];
  #look: Look = 'shire';
  #tiling: Tiling | null = null;
  #actors: Square[] = [];
  /** Whether the sheet is waiting for a `touchUp`. */
  #rough = false;
  /** The tiles that each square of the sheet shows now. */
  #painted: Record<Layer, number>[] = [];

  constructor(atlas: HTMLImageElement) {
    this.#atlas = atlas;
  }

  /** Whether anything changed. */
  show(map: Grid, look: Look): boolean {
    const [was, { rows, cols }] = [sizeOf(this.#map), sizeOf(map)];
    const anew = look !== this.#look || rows !== was.rows || cols !== was.cols;
    const changed = anew ? [] : changedSquares(this.#map, map);
    if (!anew && changed.length === 0) return false;
    const whole = anew || changed.length * (2 * REACH + 1) ** 2 > rows * cols;
    this.#map = map;
    this.#look = look;
    this.#actors = squaresOf(map, ACTORS);
    this.#rough = !whole;
    this.#autotile(!whole && rows * cols > LARGE ? this.#tiling?.props : undefined);
    if (anew) {
      this.#sheet.width = (cols + 2 * SURROUND) * TILE;
      this.#sheet.height = (rows + 2 * SURROUND) * TILE;
      this.#context.translate(SURROUND * TILE, SURROUND * TILE);
      this.#painted = [];
    }
    const beyond = anew ? SURROUND : REACH;
    if (whole) this.#repaint(1 - beyond, 1 - beyond, rows + beyond, cols + beyond);
    else for (const { row, col } of changed) this.#repaint(row - REACH, col - REACH, row + REACH, col + REACH);
    return true;
  }

  /** Finds what the last changes did far away. It looks at every square, so it does a few rows at each step. */
  *touchUp(): Generator<void> {
    if (!this.#rough) return;
    this.#autotile();
    const { rows, cols } = sizeOf(this.#map);
    for (let row = 0; row <= rows; row += ROWS_AT_ONCE) {
      yield;
      this.#repaint(row, 1, Math.min(rows, row + ROWS_AT_ONCE - 1), cols);
    }
    this.#rough = false;
  }

  /** In art pixels, with square 1,1 at the origin. The actors are drawn `growth` times their size. */
  draw(context: CanvasRenderingContext2D, growth: number): void {
    const painter = new TilePainter(context, this.#atlas);
    context.drawImage(this.#sheet, -SURROUND * TILE, -SURROUND * TILE);
    for (const { frames, x, y } of this.#tiling?.props ?? []) if (frames[0]) painter.frame(frames[0], x, y);
    for (const square of this.#actors) {
      const shift = (at: number): number => (at - 0.5) * TILE * (1 - growth);
      context.save();
      context.transform(growth, 0, 0, growth, shift(square.col), shift(square.row));
      standActor(painter, this.#map, square);
      context.restore();
    }
  }

  #autotile(keptProps?: Tiling['props']): void {
    const tiling = autotile(this.#map.map(terrainOf), this.#look);
    this.#tiling = { tiles: tiling.tiles, props: keptProps ?? tiling.props };
  }

  #repaint(top: number, left: number, bottom: number, right: number): void {
    const tiling = this.#tiling;
    if (!tiling) return;
    const painter = new TilePainter(this.#context, this.#atlas);
    const width = this.#sheet.width / TILE;
    // Props are drawn over the sheet, since one piece can move others that are far away.
    const bare = { tiles: tiling.tiles, props: [] };
    const isStale = (row: number, col: number): boolean => {
      const index = (row + SURROUND - 1) * width + col + SURROUND - 1;
      const tiles = tiling.tiles(row, col);
      const before = this.#painted[index];
      this.#painted[index] = tiles;
      return LAYERS.some((layer) => tiles[layer] !== before?.[layer]);
    };
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const first = col;
        while (col <= right && isStale(row, col)) col++;
        if (col > first) painter.terrain(bare, { row, col: first }, { row, col: col - 1 });
      }
    }
  }
}
