// The pieces, pictured and explained. Loaded on demand, with the art.
import { actorFrame } from '../../art/actors.ts';
import { autotile } from '../../art/autotile.ts';
import { TILE } from '../../art/frames.ts';
import { type Char, GROUND, isActor, PIECES } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import { capital } from '../../text/names.ts';
import { type DiagramLook, diagram } from '../kit/diagram.ts';
import { h } from '../kit/dom.ts';
import { TilePainter } from '../kit/tile-painter.ts';

export interface LegendEntry {
  readonly picture: HTMLElement;
  readonly name: string;
  readonly meaning: string;
}

const IS_YOU = 'This is you.';
const WINS = 'Stand on it to win.';
const BLOCKS = 'Blocks the way.';

/** In the order shown. */
const PIECE_MEANINGS: Readonly<Record<Char, string>> = {
  H: IS_YOU,
  '@': IS_YOU,
  N: 'Lands on any empty square.',
  O: 'Wanders a step at a time.',
  W: 'Comes straight for you.',
  R: 'Hunts you while you wear the Ring.',
  G: 'Mirrors your steps.',
  D: WINS,
  '>': WINS,
  f: 'Stand beside it to win.',
  u: 'Stops monsters until you crush it.',
  k: 'Opens one locked door.',
  d: 'Stops monsters until you open it.',
  X: 'Carries you to its other end.',
  t: 'Throws you to a random square.',
  o: 'Step into it to push it.',
  v: 'A boulder, a warg or Gollum fills it.',
  p: 'Weight on every plate opens the gates.',
  g: 'Stops everyone while it is shut.',
  '.': 'Anyone can walk on it.',
  '#': BLOCKS,
  b: BLOCKS,
  M: BLOCKS,
  T: BLOCKS,
  '~': BLOCKS,
};

/** One piece on its ground, as a canvas one tile across. */
export function portrait(atlas: ImageBitmap, char: Char, look: Look): HTMLCanvasElement {
  const canvas = h('canvas', { width: TILE, height: TILE, class: 'portrait' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const painter = new TilePainter(context, atlas);
  const middle = { row: 2, col: 2 };
  context.translate(-TILE, -TILE);
  painter.terrain(autotile(['...', `.${isActor(char) ? GROUND : char}.`, '...'], look), middle, middle);
  if (isActor(char)) painter.stand(actorFrame(char, 'idle', 0, false), middle);
  return canvas;
}

export function pieceEntries(look: DiagramLook, wanted: (char: Char) => boolean = () => true): LegendEntry[] {
  return (Object.keys(PIECE_MEANINGS) as Char[]).filter(wanted).map((char) => ({
    picture: diagram({ rows: [char], marks: [] }, look),
    name: capital(PIECES[char].name) + (look === 'ascii' ? ` (${char})` : ''),
    meaning: PIECE_MEANINGS[char],
  }));
}

export function legend(entries: readonly LegendEntry[], className = ''): HTMLElement {
  const items = entries.map(({ picture, name, meaning }) =>
    h('li', {}, picture, h('span', {}, h('b', {}, name), ` ${meaning}`)),
  );
  return h('ul', { class: `legend ${className}` }, ...items);
}
