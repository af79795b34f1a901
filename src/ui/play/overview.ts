// The whole area in small, for screens on which the board can only show a close-up of it.
import { type ActorChar, actorFrame } from '../../art/actors.ts';
import { autotile, type Tiling } from '../../art/autotile.ts';
import { TILE } from '../../art/frames.ts';
import { lookOf } from '../../art/looks.ts';
import { PALETTE } from '../../art/palette.ts';
import { changedSquares, findSquares, type Grid, sizeOf } from '../../engine/grid.ts';
import { isGoal, MONSTER_CHARS } from '../../engine/pieces.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import { monstersHere, type State, terrainOf } from '../../engine/state.ts';
import { h } from '../kit/dom.ts';
import { TilePainter } from '../kit/tile-painter.ts';

/** In CSS pixels. However small the squares, the goal and the actors are drawn at least this large. */
const TOKEN = 22;

export class Overview {
  readonly #land = h('canvas');
  readonly #tokens = h('canvas');
  readonly #atlas: HTMLImageElement;
  readonly #parent: HTMLElement;
  #shown: { area: Area; ascii: boolean; terrain: Grid; goals: Square[]; props: Tiling['props'] } | null = null;

  constructor(parent: HTMLElement, atlas: HTMLImageElement) {
    this.#atlas = atlas;
    this.#parent = parent;
    parent.prepend(this.#land, this.#tokens);
  }

  /** `width` is that of the whole picture, in CSS pixels. */
  draw(quest: Quest, state: State, ascii: boolean, width: number): void {
    if (this.#parent.hidden) return;
    const goals = this.#drawLand(quest.areas[state.hero.area] as Area, terrainOf(state), ascii);
    this.#drawTokens(state, goals, ascii, width);
  }

  #drawLand(area: Area, terrain: Grid, ascii: boolean): Square[] {
    const { rows, cols } = sizeOf(terrain);
    const shown = this.#shown?.area === area && this.#shown.ascii === ascii ? this.#shown : null;
    const changed = shown ? changedSquares(shown.terrain, terrain) : [];
    if (shown && changed.length === 0) return shown.goals;
    const dressed = autotile(terrain, ascii ? 'ascii' : lookOf(area));
    const { goals, props } = shown ?? { goals: findSquares(terrain, isGoal), props: dressed.props };
    this.#shown = { area, ascii, terrain, goals, props };
    const context = this.#land.getContext('2d') as CanvasRenderingContext2D;
    const painter = new TilePainter(context, this.#atlas);
    const tiling = { tiles: dressed.tiles, props };
    for (const { row, col } of changed)
      painter.terrain(tiling, { row: row - 1, col: col - 1 }, { row: row + 1, col: col + 1 });
    if (shown) return goals;
    const scale = Math.max(rows, cols) > 64 ? 0.5 : 1;
    this.#land.width = cols * TILE * scale;
    this.#land.height = rows * TILE * scale;
    context.imageSmoothingEnabled = false;
    context.scale(scale, scale);
    painter.terrain(tiling, { row: 1, col: 1 }, { row: rows, col: cols });
    return goals;
  }

  #drawTokens(state: State, goals: readonly Square[], ascii: boolean, width: number): void {
    const { rows, cols } = sizeOf(terrainOf(state));
    const square = (width * devicePixelRatio) / cols;
    const [wide, high] = [Math.round(square * cols), Math.round(square * rows)];
    if (this.#tokens.width !== wide || this.#tokens.height !== high)
      Object.assign(this.#tokens, { width: wide, height: high });
    const context = this.#tokens.getContext('2d') as CanvasRenderingContext2D;
    const painter = new TilePainter(context, this.#atlas);
    const scale = Math.max(square, TOKEN * devicePixelRatio) / TILE;
    context.resetTransform();
    context.clearRect(0, 0, wide, high);
    context.imageSmoothingEnabled = false;
    const centre = ({ row, col }: Square): void =>
      context.setTransform(scale, 0, 0, scale, (col - 0.5) * square, (row - 0.5) * square);
    const ring = (at: Square, colour: string, corners: number, filled = true): void => {
      centre(at);
      context.beginPath();
      for (let corner = 0; corner < corners; corner++) {
        const angle = (2 * Math.PI * corner) / corners;
        const reach = corners === 4 ? 13 : 10;
        context.lineTo(reach * Math.sin(angle), reach * Math.cos(angle));
      }
      context.closePath();
      const rim = corners === 4 ? PALETTE.blood : PALETTE.ink;
      Object.assign(context, { strokeStyle: rim, lineWidth: 4, fillStyle: colour }).stroke();
      if (filled) context.fill();
      else Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).stroke();
    };
    const actor = (at: Square, char: ActorChar): void => {
      centre(at);
      painter.stand(actorFrame(char, 'idle', 0, ascii), { row: 0.5, col: 0.5 });
    };
    for (const goal of goals.slice(0, 64)) ring(goal, PALETTE.gold, 6, false);
    for (const monster of monstersHere(state)) {
      if (monster.omen && state.status === 'playing') {
        centre(monster.omen);
        painter.stand(`omen-${monster.kind}`, { row: 0.5, col: 0.5 });
      }
      ring(monster, PALETTE.skin, 4);
      actor(monster, MONSTER_CHARS[monster.kind]);
    }
    ring(state.hero, PALETTE.white, 20);
    actor(state.hero, state.heroChar);
  }
}
