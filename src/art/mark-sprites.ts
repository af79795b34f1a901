// Which frames show the marks, and where. The board and the page's small pictures both draw from this.
import type { Mark, MonsterMark } from '../engine/mark.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { type Direction, directionTo, type Square, sameSquare } from '../engine/squares.ts';
import { actorFrame } from './actors.ts';
import { FRAMES, type FrameName, TILE } from './frames.ts';

export interface MarkSprite {
  readonly frame: FrameName;
  /** Of its middle, in art pixels from the top left of square 1,1. */
  readonly x: number;
  readonly y: number;
  /** Clockwise quarter turns. Any other angle would blur it. */
  readonly quarters: number;
  readonly alpha: number;
  readonly overActors: boolean;
}

/** Every arrow is drawn twice: pointing east, and pointing north-east. */
const QUARTERS: Readonly<Record<Direction, number>> = { e: 0, s: 1, w: 2, n: 3, ne: 0, se: 1, sw: 2, nw: 3 };

/** In art pixels: how far an arrow lies back from its square toward its monster, so that it joins the two. */
const ARROW_SETBACK = 4;
const TRAIL_GAP = 6;
/** A longer trail spreads its dots out. */
const MAX_TRAIL_DOTS = 80;
/** How far up and to the right of its square's middle a pause sign lies, clear of the monster's face. */
const SIGN_OFFSET = 6;
const GHOST_ALPHA = 0.65;
/** Fainter, because a letter comes with a dark square. */
const GHOST_LETTER_ALPHA = 0.45;

function on({ row, col }: Square, frame: FrameName, changes: Partial<MarkSprite> = {}): MarkSprite {
  return { frame, x: (col - 0.5) * TILE, y: (row - 0.5) * TILE, quarters: 0, alpha: 1, overActors: false, ...changes };
}

function pointing(at: Square, direction: Direction, straight: FrameName, diagonal: FrameName): MarkSprite {
  return on(at, direction.length === 1 ? straight : diagonal, { quarters: QUARTERS[direction] });
}

/** Null if the square is too far off for an arrow. */
function arrow({ monster, from, at }: MonsterMark, shape: 'arrow' | 'may'): MarkSprite | null {
  const direction = directionTo(from, at);
  if (!direction) return null;
  const sprite = pointing(at, direction, `${shape}-${monster}`, `${shape}-${monster}-diagonal`);
  const [across, down] = [at.col - from.col, at.row - from.row];
  return { ...sprite, x: sprite.x - across * ARROW_SETBACK, y: sprite.y - down * ARROW_SETBACK };
}

/** Dots from the edge of the monster's square to the edge of the one that it goes to. */
function trail({ monster, from, at }: MonsterMark): MarkSprite[] {
  const start = on(from, `trail-${monster}`);
  const [across, down] = [(at.col - from.col) * TILE, (at.row - from.row) * TILE];
  const edge = (TILE / 2 + 1) / Math.max(Math.abs(across), Math.abs(down));
  const gaps = Math.min(MAX_TRAIL_DOTS, Math.round((Math.hypot(across, down) * (1 - 2 * edge)) / TRAIL_GAP));
  return Array.from({ length: gaps + 1 }, (_, dot) => {
    const share = edge + ((1 - 2 * edge) * dot) / gaps;
    return { ...start, x: start.x + Math.round(across * share), y: start.y + Math.round(down * share) };
  });
}

function fillsSquare({ type }: Mark): boolean {
  return type === 'omen' || type === 'hero';
}

function spritesOf(mark: Mark, all: readonly Mark[], ascii: boolean): MarkSprite[] {
  const { at } = mark;
  switch (mark.type) {
    case 'omen': {
      const step = arrow(mark, 'arrow');
      const floor = on(at, `omen-${mark.monster}`);
      if (!step) return [floor, ...trail(mark)];
      // Whoever has yet to leave the square would hide the floor.
      const isHidden = all.some((other) => 'from' in other && sameSquare(other.from, at));
      return isHidden ? [{ ...step, overActors: true }] : [floor, step];
    }
    case 'may':
      return [(!monsterTraits(mark.monster).movesAnywhere && arrow(mark, 'may')) || on(at, `trail-${mark.monster}`)];
    case 'stays': {
      const sign = on(at, `stays-${mark.monster}`, { overActors: true });
      return [{ ...sign, x: sign.x + SIGN_OFFSET, y: sign.y - SIGN_OFFSET }];
    }
    case 'hero': {
      const frame = actorFrame(mark.char, 'idle', 0, ascii);
      const ghost = on(at, frame, { alpha: GHOST_ALPHA, y: at.row * TILE - Math.ceil(FRAMES[frame][3] / 2) });
      const isFatal = all.some((other) => other.type === 'fatal' && sameSquare(other.at, at));
      const floor = isFatal ? [] : [on(at, 'mark-hero')];
      if (sameSquare(mark.from, at)) return floor;
      return ascii ? [{ ...ghost, alpha: GHOST_LETTER_ALPHA }, ...floor] : [...floor, ghost];
    }
    case 'fatal':
      return mark.isTaken || all.some((other) => sameSquare(other.at, at) && fillsSquare(other))
        ? [on(at, 'mark-fatal-rim')]
        : [on(at, 'mark-fatal')];
    case 'route':
      return [on(at, 'mark-route')];
    case 'wait':
      return [on(at, mark.move ?? 'mark-wait', { overActors: true })];
    case 'cursor':
    case 'idea':
      return [on(at, `mark-${mark.type}`, { overActors: true })];
    case 'hint':
      return [{ ...pointing(at, mark.direction, 'mark-hint', 'mark-hint-diagonal'), overActors: true }];
  }
}

/** Bottom to top, in the order of the marks. */
export function markSprites(marks: readonly Mark[], ascii: boolean): MarkSprite[] {
  const sprites = marks.flatMap((mark) => spritesOf(mark, marks, ascii));
  // An actor's letter fills its square, and would hide the floor.
  return ascii ? sprites.map((sprite) => ({ ...sprite, overActors: true })) : sprites;
}
