import { TILE } from '../../art/frames.ts';
import { lookOf } from '../../art/looks.ts';
import { findSquares, type Grid, sizeOf } from '../../engine/grid.ts';
import { isHero } from '../../engine/pieces.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import { h } from '../kit/dom.ts';
import { runOrWarn } from '../kit/notices.ts';
import { paintDiagram } from '../kit/paint-diagram.ts';

/** In squares. pack.css gives the picture the same size. */
const [ROWS, COLS] = [4, 6];

function squaresRoundHero(map: Grid): Grid {
  const [hero = { row: 1, col: 1 }] = findSquares(map, isHero);
  const { rows, cols } = sizeOf(map);
  const start = (centre: number, shown: number, all: number): number =>
    Math.max(0, Math.min(centre - shown / 2, all - shown));
  const [top, left] = [start(hero.row, ROWS, rows), start(hero.col, COLS, cols)];
  return map.slice(top, top + ROWS).map((line) => line.slice(left, left + COLS));
}

async function paint(canvas: HTMLCanvasElement, { areas }: Quest): Promise<void> {
  const area = areas.find(({ rows }) => findSquares(rows, isHero).length > 0) as Area;
  const rows = squaresRoundHero(area.rows);
  // A diagram is painted large. A long list keeps only a copy at the art's own size.
  const large = h('canvas');
  await paintDiagram(large, { rows, marks: [] }, lookOf(area));
  const size = sizeOf(rows);
  const scale = Math.floor(large.width / (size.cols * TILE));
  [canvas.width, canvas.height] = [large.width / scale, large.height / scale];
  canvas.getContext('2d')?.drawImage(large, 0, 0, canvas.width, canvas.height);
}

/** The squares round a quest's hero. They are painted when they are first scrolled into view. */
export function stagePicture(quest: Quest, closed: AbortSignal): HTMLElement {
  const canvas = h('canvas', { class: 'stage-picture', width: 1, height: 1, 'aria-hidden': 'true' });
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    runOrWarn(paint(canvas, quest));
  });
  observer.observe(canvas);
  closed.addEventListener('abort', () => observer.disconnect());
  return canvas;
}
