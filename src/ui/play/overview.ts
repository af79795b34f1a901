// The whole area in small, for screens on which the board can only show a close-up of it.
import { actorFrame } from '../../art/actors.ts';
import { FRAMES, type FrameName, TILE } from '../../art/frames.ts';
import { lookOf } from '../../art/looks.ts';
import { PALETTE } from '../../art/palette.ts';
import { TileCache } from '../../art/tile-cache.ts';
import { type View, viewOf } from '../../art/view.ts';
import { findSquares, sizeOf } from '../../engine/grid.ts';
import { omenOf } from '../../engine/monster-choices.ts';
import { isGoal } from '../../engine/pieces.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import { monstersHere, type State, terrainOf } from '../../engine/state.ts';
import { h } from '../kit/dom.ts';
import type { Atlas } from '../kit/load-atlas.ts';
import { TilePainter } from '../kit/tile-painter.ts';
import { type Token, tokensOf } from './overview-tokens.ts';

type Context = OffscreenCanvasRenderingContext2D;

const MAX_GOAL_TOKENS = 64;
/** In CSS pixels. A smaller token is only its plate, since a picture on it would be a smudge. */
const MIN_PICTURE_SIZE = 9;

/** What a token's picture stands on. Lengths are in art pixels, of which a token has as many as a tile. */
interface Plate {
  readonly round: boolean;
  readonly fill: string;
  readonly edge: string;
  readonly edgeWidth: number;
}

const HERO_PLATE: Plate = { round: true, fill: PALETTE.white, edge: PALETTE.ink, edgeWidth: 1 };
const MONSTER_PLATE: Plate = { round: false, fill: PALETTE.skin, edge: PALETTE.blood, edgeWidth: 1.5 };
const OMEN_PLATE: Plate = { round: false, fill: `${PALETTE.wine}b0`, edge: PALETTE.ember, edgeWidth: 1.5 };
const GOAL_PLATE: Plate = { round: true, fill: 'transparent', edge: PALETTE.gold, edgeWidth: 2 };

/** Centred on the origin. */
function drawPlate(context: Context, { round, fill, edge, edgeWidth }: Plate): void {
  const radius = (TILE - edgeWidth) / 2;
  context.beginPath();
  if (round) context.arc(0, 0, radius, 0, 2 * Math.PI);
  else context.rect(-radius, -radius, 2 * radius, 2 * radius);
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: edgeWidth });
  context.fill();
  context.stroke();
}

/** From the bottom up. An omen under an actor still shows, as the corners or the edge of its plate. */
function platesOf({ goal, omen, monster, hero }: Token): Plate[] {
  const plates = [
    monster && MONSTER_PLATE,
    omen && (monster ? { ...OMEN_PLATE, fill: 'transparent' } : OMEN_PLATE),
    hero && HERO_PLATE,
    goal && GOAL_PLATE,
  ];
  return plates.filter((plate) => !!plate);
}

function pictureOf({ omen, monster, hero, thing, lastSeen }: Token, ascii: boolean): FrameName | undefined {
  const actor = hero ?? monster ?? thing;
  if (actor) return actorFrame(actor, 'idle', 0, ascii);
  return lastSeen ? 'mark-last-seen' : omen && `omen-${omen}`;
}

export class Overview {
  /** The browser has wiped the picture, which must be drawn again. */
  onBlank: () => void = () => {};
  readonly #terrainCanvas: OffscreenCanvas;
  readonly #tokenCanvas: OffscreenCanvas;
  readonly #parent: HTMLElement;
  #shown: { area: Area; ascii: boolean; scale: number; tiles: TileCache } | null = null;
  #goals: readonly Square[] = [];

  constructor(parent: HTMLElement) {
    this.#parent = parent;
    // The close-up's outline, which is there already, lies between them.
    const [terrain, tokens] = [h('canvas'), h('canvas')];
    parent.prepend(terrain);
    parent.append(tokens);
    // With no graphics card, Chromium copies an ordinary canvas in every frame of the page, changed or not.
    this.#terrainCanvas = terrain.transferControlToOffscreen();
    this.#tokenCanvas = tokens.transferControlToOffscreen();
    for (const canvas of [this.#terrainCanvas, this.#tokenCanvas]) {
      canvas.addEventListener('contextrestored', () => {
        this.#shown = null;
        this.onBlank();
      });
    }
  }

  /** `width` is that of the whole picture, in CSS pixels. */
  draw(atlas: Atlas, quest: Quest, state: State, ascii: boolean, width: number): void {
    if (this.#parent.hidden) return;
    const square = width / sizeOf(terrainOf(state)).cols;
    this.#drawTerrain(atlas, quest.areas[state.hero.area] as Area, viewOf(state), ascii, square);
    this.#drawTokens(atlas, quest, state, ascii, square);
  }

  #drawTerrain(atlas: Atlas, area: Area, { terrain, gatesOpen, actors }: View, ascii: boolean, square: number): void {
    const moveParts = (tiles: TileCache): Square[] => [
      ...tiles.setGates(gatesOpen ? 'open' : 'shut'),
      ...tiles.pressPlates(actors.map(({ at }) => at)),
    ];
    const context = this.#terrainCanvas.getContext('2d') as Context;
    const painter = new TilePainter(context, atlas);
    // The next scale up that leaves no seams. The browser reduces the picture from there, which keeps it sharp.
    const zoom = (square * devicePixelRatio) / TILE;
    const scale = zoom > 0.5 ? Math.ceil(zoom) : 0.5;
    if (this.#shown?.area === area && this.#shown.ascii === ascii && this.#shown.scale === scale) {
      const { tiles } = this.#shown;
      for (const changed of [...tiles.update(terrain), ...moveParts(tiles)]) painter.terrain(tiles, changed, changed);
      return;
    }
    const tiles = new TileCache(terrain, ascii ? 'ascii' : lookOf(area));
    moveParts(tiles);
    this.#shown = { area, ascii, scale, tiles };
    this.#goals = findSquares(terrain, isGoal).slice(0, MAX_GOAL_TOKENS);
    const { rows, cols } = sizeOf(terrain);
    this.#terrainCanvas.width = cols * TILE * scale;
    this.#terrainCanvas.height = rows * TILE * scale;
    context.imageSmoothingEnabled = false;
    context.scale(scale, scale);
    painter.terrain(tiles, tiles.first, tiles.last);
  }

  #drawTokens(atlas: Atlas, quest: Quest, state: State, ascii: boolean, square: number): void {
    const [canvas, ratio] = [this.#tokenCanvas, devicePixelRatio];
    const { rows, cols } = sizeOf(terrainOf(state));
    const [width, height] = [Math.round(square * cols * ratio), Math.round(square * rows * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d') as Context;
    const painter = new TilePainter(context, atlas);
    const centerOf = ({ row, col }: Square): [number, number] => [
      (col - 0.5) * square * ratio,
      (row - 0.5) * square * ratio,
    ];
    context.resetTransform();
    context.clearRect(0, 0, width, height);

    // A line ties each omen to its monster.
    context.beginPath();
    for (const monster of monstersHere(state)) {
      const omen = omenOf(state, monster);
      if (!omen || state.status !== 'playing') continue;
      context.moveTo(...centerOf(monster));
      context.lineTo(...centerOf(omen));
    }
    Object.assign(context, { strokeStyle: `${PALETTE.ink}80`, lineWidth: 3 * ratio }).stroke();
    Object.assign(context, { strokeStyle: PALETTE.ember, lineWidth: ratio }).stroke();

    for (const token of tokensOf(quest, state, this.#goals, square)) {
      const scale = (token.size * ratio) / TILE;
      context.setTransform(scale, 0, 0, scale, token.x * ratio, token.y * ratio);
      const plates = platesOf(token);
      for (const plate of plates) drawPlate(context, plate);
      const picture = (token.size >= MIN_PICTURE_SIZE || plates.length === 0) && pictureOf(token, ascii);
      if (!picture) continue;
      // An actor is a little taller than a tile, and would reach into the next token.
      const [, , pictureWidth, pictureHeight] = FRAMES[picture];
      const shrink = TILE / Math.max(pictureWidth, pictureHeight);
      context.scale(shrink, shrink);
      context.imageSmoothingEnabled = scale * shrink < 1;
      painter.frame(picture, -pictureWidth / 2, -pictureHeight / 2);
    }
  }
}
