// The near ground of a picture, made of the board's own tiles, and those who stand on it.
import type { ActorChar } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import { actorFrame, type Pose } from '../actors.ts';
import { autotile, LAYERS } from '../autotile.ts';
import { type Colour, paintPixels, stand } from '../campaign-map/brush.ts';
import { TILE } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import type { Sheet } from './sheet.ts';

export interface Ground {
  readonly look: Look;
  /** The middle of the picture, from the horizon down. Its rows have an even length. */
  readonly map: readonly string[];
  /** The pieces that are scattered beyond the map. */
  readonly wild: string;
  /** The colour into which the soil fades at the horizon. */
  readonly distance?: Colour;
  /** Paints what lies on the soil, under the pieces. */
  readonly onSoil?: (sheet: Sheet) => void;
}

/** The row of squares that is kept open for the road. */
const ROAD_ROW = 1;

function fadeInto(sheet: Sheet, colour: Colour): void {
  for (const depth of [2, 5, 9, 14]) {
    const isFar = (x: number, y: number): boolean => y < depth * (0.4 + noise(x / 14, y / 2, depth));
    paintPixels(sheet, { ...sheet, top: 0, bottom: 20 }, (x, y) => isFar(x, y) && colour, 0.36);
  }
}

export function ground(sheet: Sheet, { look, map, wild, distance, onSoil }: Ground): void {
  const [half, rows] = [Math.ceil(sheet.right / TILE) + 1, Math.ceil(sheet.bottom / TILE) + 1];
  const pieceAt = (row: number, col: number): string =>
    map[row]?.[col + (map[row]?.length ?? 0) / 2] ??
    (row === ROAD_ROW ? '.' : wild.charAt(hash(col, row, 4) * wild.length));
  const terrain = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: 2 * half }, (_, col) => pieceAt(row, col - half)).join(''),
  );
  const { tiles } = autotile(terrain, look);
  for (const layer of LAYERS) {
    if (layer === 'under') onSoil?.(sheet);
    if (layer === 'piece' && distance) fadeInto(sheet, distance);
    // Treetops and peaks rise above the horizon.
    for (let row = layer === 'top' ? 0 : 1; row <= rows; row++) {
      for (let col = 1; col <= 2 * half; col++) {
        const tile = tiles(row, col)[layer];
        if (tile >= 0) sheet.tile(tile, (col - half - 1) * TILE, (row - 1) * TILE);
      }
    }
  }
}

/** The `y` of the middle of the road. */
export function roadAt(x: number): number {
  return 25 + Math.sin(x / 34) * 2.5;
}

export function road(sheet: Sheet, surface: Colour, edge: Colour): void {
  paintPixels(sheet, { ...sheet, top: 14, bottom: 36 }, (x, y) => {
    const out = Math.abs(y - roadAt(x)) + noise(x / 4, y / 2, 5) * 2;
    return out < 5.6 && (out > 4.4 || hash(x >> 1, y, 6) < 0.04 ? edge : surface);
  });
}

/** Darkens everything by steps, away from a light. */
export function shadows(
  sheet: Sheet,
  colour: Colour,
  lightX: number,
  lightY: number,
  reach: number,
  opacity: number,
): void {
  for (const share of [0.55, 0.8, 1.05, 1.3, 1.6]) {
    const isDark = (x: number, y: number): boolean =>
      Math.hypot(x - lightX, (y - lightY) * 1.35) + ((x + y) & 1) * 3 > reach * share;
    paintPixels(sheet, sheet, (x, y) => isDark(x, y) && colour, opacity);
  }
}

export interface Stance {
  readonly pose?: Pose;
  readonly facesLeft?: boolean;
  /** Where its feet are, if not on the road. */
  readonly y?: number;
}

export function actor(sheet: Sheet, time: number, char: ActorChar, x: number, stance: Stance = {}): void {
  const { pose = 'idle', facesLeft = false, y = roadAt(x) + 2 } = stance;
  stand(sheet, 'shadow', x, y + 1);
  stand(sheet, actorFrame(char, pose, Math.floor(time * (pose === 'step' ? 7 : 5)), false), x, y, facesLeft);
}

/** Gollum's eyes in the dark, which blink now and then. */
export function eyes(sheet: Sheet, time: number, x: number, y: number): void {
  if (time % 3.7 > 3.4) return;
  for (const left of [x - 3, x + 1]) {
    sheet.fill('sky', left - 1, y - 1, 4, 4, 0.2);
    sheet.fill('flame', left, y, 2, 2);
  }
}
