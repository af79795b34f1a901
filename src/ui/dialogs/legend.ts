// The pieces and marks, pictured and explained. Loaded on demand, with the art.
import { type ActorChar, actorFrame } from '../../art/actors.ts';
import { autotile } from '../../art/autotile.ts';
import { type FrameName, TILE } from '../../art/frames.ts';
import { type Char, kindOf } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import { fill, h } from '../kit/dom.ts';
import { loadAtlas } from '../kit/load-atlas.ts';
import { TilePainter } from '../kit/tile-painter.ts';

const ENTRIES: readonly (readonly [Char, FrameName | null, string, string])[] = [
  ['D', null, 'Mount Doom', 'Stand on it to win.'],
  ['>', null, 'The way onward', 'Stand on it to win.'],
  ['f', null, 'Fountain', 'Stand beside it to win.'],
  ['N', null, 'Nazgûl', 'Lands on any empty square.'],
  ['O', null, 'Orc', 'Wanders a step at a time.'],
  ['W', null, 'Warg', 'Comes straight for you, and never goes round.'],
  ['u', null, 'Bush', 'Stops monsters until you crush it.'],
  ['k', null, 'Key', 'Opens one locked door.'],
  ['d', null, 'Locked door', 'Stops monsters until you open it.'],
  ['X', null, 'Passage', 'Carries you to its other end.'],
  ['t', null, 'Teleporter', 'Throws you to a random square.'],
  ['.', 'omen-nazgul', 'Nazgûl’s omen', 'It lands here next, unless you stand here.'],
  ['.', 'omen-orc', 'Orc’s omen', 'It steps here next, unless you stand here.'],
  ['.', 'omen-warg', 'Warg’s omen', 'It may step here, depending on your move.'],
  ['.', 'mark-fatal', 'Cross', 'Stepping here ends in capture.'],
];

/** One piece on its ground, as a canvas one tile across. */
export function portrait(
  atlas: HTMLImageElement,
  char: Char,
  look: Look,
  mark: FrameName | null = null,
): HTMLCanvasElement {
  const canvas = h('canvas', { width: TILE, height: TILE, class: 'portrait' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const painter = new TilePainter(context, atlas);
  const actor = ['hero', 'monster'].includes(kindOf(char));
  const middle = { row: 2, col: 2 };
  context.translate(-TILE, -TILE);
  painter.terrain(autotile(['...', `.${actor ? '.' : char}.`, '...'], look), middle, middle);
  const frame = actor ? actorFrame(char as ActorChar, 'idle', 0, false) : mark;
  if (frame) painter.stand(frame, middle);
  return canvas;
}

export async function fillLegend(list: HTMLElement): Promise<void> {
  const atlas = await loadAtlas();
  const items = ENTRIES.map(([char, mark, name, meaning]) =>
    h('li', {}, portrait(atlas, char, 'shire', mark), h('span', {}, h('b', {}, name), ` ${meaning}`)),
  );
  fill(list, ...items);
}
