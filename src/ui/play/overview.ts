// The whole area in small, for screens on which the board can only show a close-up of it.
import { actorFrame } from '../../art/actors.ts';
import { type FrameName, TILE } from '../../art/frames.ts';
import { lookOf } from '../../art/looks.ts';
import { PALETTE } from '../../art/palette.ts';
import { TileCache } from '../../art/tile-cache.ts';
import { findSquares, type Grid, sizeOf } from '../../engine/grid.ts';
import { isGoal, MONSTER_CHARS } from '../../engine/pieces.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import { monstersHere, type State, terrainOf } from '../../engine/state.ts';
import { h } from '../kit/dom.ts';
import { TilePainter } from '../kit/tile-painter.ts';

/** In CSS pixels. However small the squares, the markers and the actors are drawn at least this large. */
const MIN_MARKER_SIZE = 22;
const MAX_GOAL_MARKERS = 64;
/** In squares. An area with a longer side is drawn at half scale, to keep its canvas small. */
const MAX_FULL_SCALE_SIDE = 64;

/** A polygon that makes a goal or an actor easy to find. Its radius is in art pixels. */
interface Marker {
  readonly corners: number;
  readonly radius: number;
  readonly colour: string;
  readonly outline: string;
  readonly filled: boolean;
}

const GOAL_MARKER: Marker = { corners: 6, radius: 10, colour: PALETTE.gold, outline: PALETTE.ink, filled: false };
const MONSTER_MARKER: Marker = { corners: 4, radius: 13, colour: PALETTE.skin, outline: PALETTE.blood, filled: true };
const HERO_MARKER: Marker = { corners: 20, radius: 10, colour: PALETTE.white, outline: PALETTE.ink, filled: true };

/** Centred on the origin. */
function drawMarker(context: CanvasRenderingContext2D, { corners, radius, colour, outline, filled }: Marker): void {
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    context.lineTo(radius * Math.sin(angle), radius * Math.cos(angle));
  }
  context.closePath();
  Object.assign(context, { strokeStyle: outline, lineWidth: 4, fillStyle: colour }).stroke();
  if (filled) context.fill();
  else Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).stroke();
}

export class Overview {
  readonly #terrainCanvas = h('canvas');
  readonly #markerCanvas = h('canvas');
  readonly #atlas: HTMLImageElement;
  readonly #parent: HTMLElement;
  #shown: { area: Area; ascii: boolean; tiles: TileCache } | null = null;
  #goals: readonly Square[] = [];

  constructor(parent: HTMLElement, atlas: HTMLImageElement) {
    this.#atlas = atlas;
    this.#parent = parent;
    parent.prepend(this.#terrainCanvas, this.#markerCanvas);
  }

  /** `width` is that of the whole picture, in CSS pixels. */
  draw(quest: Quest, state: State, ascii: boolean, width: number): void {
    if (this.#parent.hidden) return;
    this.#drawTerrain(quest.areas[state.hero.area] as Area, terrainOf(state), ascii);
    this.#drawMarkers(state, ascii, width);
  }

  #drawTerrain(area: Area, terrain: Grid, ascii: boolean): void {
    const context = this.#terrainCanvas.getContext('2d') as CanvasRenderingContext2D;
    const painter = new TilePainter(context, this.#atlas);
    if (this.#shown?.area === area && this.#shown.ascii === ascii) {
      const { tiles } = this.#shown;
      for (const square of tiles.update(terrain)) painter.terrain(tiles, square, square);
      return;
    }
    const tiles = new TileCache(terrain, ascii ? 'ascii' : lookOf(area));
    this.#shown = { area, ascii, tiles };
    this.#goals = findSquares(terrain, isGoal).slice(0, MAX_GOAL_MARKERS);
    const { rows, cols } = sizeOf(terrain);
    const scale = Math.max(rows, cols) > MAX_FULL_SCALE_SIDE ? 0.5 : 1;
    this.#terrainCanvas.width = cols * TILE * scale;
    this.#terrainCanvas.height = rows * TILE * scale;
    context.imageSmoothingEnabled = false;
    context.scale(scale, scale);
    painter.terrain(tiles, tiles.first, tiles.last);
  }

  #drawMarkers(state: State, ascii: boolean, cssWidth: number): void {
    const canvas = this.#markerCanvas;
    const { rows, cols } = sizeOf(terrainOf(state));
    const squareSize = (cssWidth * devicePixelRatio) / cols;
    const [width, height] = [Math.round(squareSize * cols), Math.round(squareSize * rows)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const painter = new TilePainter(context, this.#atlas);
    const scale = Math.max(squareSize, MIN_MARKER_SIZE * devicePixelRatio) / TILE;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = false;
    const drawAt = ({ row, col }: Square, marker: Marker | null, frame: FrameName | null): void => {
      context.setTransform(scale, 0, 0, scale, (col - 0.5) * squareSize, (row - 0.5) * squareSize);
      if (marker) drawMarker(context, marker);
      // This is the square whose centre is the origin.
      if (frame) painter.stand(frame, { row: 0.5, col: 0.5 });
    };
    for (const goal of this.#goals) drawAt(goal, GOAL_MARKER, null);
    for (const monster of monstersHere(state)) {
      if (monster.omen && state.status === 'playing') drawAt(monster.omen, null, `omen-${monster.kind}`);
      drawAt(monster, MONSTER_MARKER, actorFrame(MONSTER_CHARS[monster.kind], 'idle', 0, ascii));
    }
    drawAt(state.hero, HERO_MARKER, actorFrame(state.heroChar, 'idle', 0, ascii));
  }
}
