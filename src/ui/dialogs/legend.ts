// The pieces and marks, pictured and explained. Loaded on demand, with the art.
import { actorFrame } from '../../art/actors.ts';
import { autotile } from '../../art/autotile.ts';
import { type FrameName, TILE } from '../../art/frames.ts';
import { type Char, GROUND, isActor, type MonsterKind } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import { fill, h } from '../kit/dom.ts';
import { loadAtlas } from '../kit/load-atlas.ts';
import { TilePainter } from '../kit/tile-painter.ts';

interface Words {
  readonly name: string;
  readonly meaning: string;
}

/** In the order shown. Null for a piece that needs no explaining. */
const PIECE_WORDS: Readonly<Record<Char, Words | null>> = {
  D: { name: 'Mount Doom', meaning: 'Stand on it to win.' },
  '>': { name: 'The way onward', meaning: 'Stand on it to win.' },
  f: { name: 'Fountain', meaning: 'Stand beside it to win.' },
  N: { name: 'Nazgûl', meaning: 'Lands on any empty square.' },
  O: { name: 'Orc', meaning: 'Wanders a step at a time.' },
  W: { name: 'Warg', meaning: 'Comes straight for you, and never goes round.' },
  u: { name: 'Bush', meaning: 'Stops monsters until you crush it.' },
  k: { name: 'Key', meaning: 'Opens one locked door.' },
  d: { name: 'Locked door', meaning: 'Stops monsters until you open it.' },
  X: { name: 'Passage', meaning: 'Carries you to its other end.' },
  t: { name: 'Teleporter', meaning: 'Throws you to a random square.' },
  '.': null,
  '#': null,
  b: null,
  M: null,
  T: null,
  '~': null,
  H: null,
  '@': null,
};

interface MarkEntry extends Words {
  readonly frame: FrameName;
}

const OMEN_ENTRIES: Readonly<Record<MonsterKind, MarkEntry>> = {
  nazgul: { frame: 'omen-nazgul', name: 'Nazgûl’s omen', meaning: 'It lands here next, unless you stand here.' },
  orc: { frame: 'omen-orc', name: 'Orc’s omen', meaning: 'It steps here next, unless you stand here.' },
  warg: { frame: 'omen-warg', name: 'Warg’s omen', meaning: 'It may step here, depending on your move.' },
};

const FATAL_ENTRY: MarkEntry = { frame: 'mark-fatal', name: 'Cross', meaning: 'Stepping here ends in capture.' };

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
  const middle = { row: 2, col: 2 };
  context.translate(-TILE, -TILE);
  painter.terrain(autotile(['...', `.${isActor(char) ? GROUND : char}.`, '...'], look), middle, middle);
  const frame = isActor(char) ? actorFrame(char, 'idle', 0, false) : mark;
  if (frame) painter.stand(frame, middle);
  return canvas;
}

export async function fillLegend(list: HTMLElement): Promise<void> {
  const atlas = await loadAtlas();
  const item = (picture: HTMLElement, { name, meaning }: Words): HTMLElement =>
    h('li', {}, picture, h('span', {}, h('b', {}, name), ` ${meaning}`));
  const pieces = Object.entries(PIECE_WORDS).map(
    ([char, words]) => words && item(portrait(atlas, char as Char, 'shire'), words),
  );
  const marks = [...Object.values(OMEN_ENTRIES), FATAL_ENTRY].map((entry) =>
    item(portrait(atlas, GROUND, 'shire', entry.frame), entry),
  );
  fill(list, ...pieces, ...marks);
}
