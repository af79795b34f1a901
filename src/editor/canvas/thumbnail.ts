import { autotile } from '../../art/autotile.ts';
import { TILE } from '../../art/frames.ts';
import { type Grid, sizeOf } from '../../engine/grid.ts';
import { ACTOR_CHARS } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import { h } from '../../ui/kit/dom.ts';
import { TilePainter } from '../../ui/kit/tile-painter.ts';
import { heroOrFirstSquare, squaresHolding, terrainOnly } from '../model/map-search.ts';
import { drawActor } from './map-cache.ts';

/** In squares. */
const SIDE = 4;

/** A small picture of the squares round the hero. */
export function thumbnail(atlas: ImageBitmap, map: Grid, look: Look): HTMLCanvasElement {
  const canvas = h('canvas', { width: SIDE * TILE, height: SIDE * TILE, class: 'thumbnail' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const painter = new TilePainter(context, atlas);
  const hero = heroOrFirstSquare(map);
  const { rows, cols } = sizeOf(map);
  const start = (centre: number, length: number): number => Math.max(1, Math.min(centre - SIDE / 2, length - SIDE + 1));
  const first = { row: start(hero.row, rows), col: start(hero.col, cols) };
  const draw = (): void => {
    context.setTransform(1, 0, 0, 1, (1 - first.col) * TILE, (1 - first.row) * TILE);
    painter.terrain(autotile(terrainOnly(map), look), first, { row: first.row + SIDE - 1, col: first.col + SIDE - 1 });
    for (const square of squaresHolding(map, ACTOR_CHARS)) drawActor(painter, map, square);
  };
  draw();
  canvas.addEventListener('contextrestored', draw);
  return canvas;
}
