import type { Grid } from '../engine/grid.ts';
import type { ActorChar } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import { actorFrame } from './actors.ts';
import { FRAMES, type FrameName, TILE } from './frames.ts';
import { hash } from './noise.ts';
import { loopOf } from './props.ts';

export interface BackdropSprite {
  readonly frame: FrameName;
  readonly x: number;
  readonly y: number;
  /** When given, the frame is stretched to this size. */
  readonly width?: number;
  readonly height?: number;
  readonly flip?: boolean;
}

export interface TitleBackdrop {
  /** In drawing order, the same number at every beat. Those that end at or above `land.y + 2` go behind the land. */
  sprites(beat: number): readonly BackdropSprite[];
  readonly land: { readonly terrain: Grid; readonly look: Look; readonly x: number; readonly y: number };
}

/** The bands of the sky, top down, each with the share of the sky's height at which it starts. */
const SKY = [
  ['night', 0],
  ['dusk', 0.24],
  ['plum', 0.46],
  ['mauve', 0.62],
  ['rose', 0.75],
  ['skin', 0.85],
] as const;

/** Beats that a puff of smoke takes to climb from the crater and be gone. */
const SMOKE_BEATS = 48;

/** A corner of the Shire, drawn leftward from the clearing where the actors stand. */
const VILLAGE = ['.......', 'T.bb...', '..bb.b.', '.T.u...', '...~~..', 'T~~~~~.'];

/** Open ground round the actors, with the village and woods to the west and crags to the east. */
function terrainOf(rows: number, cols: number, west: number, east: number): Grid {
  const pieceAt = (row: number, col: number): string => {
    const random = hash(col, row, 4);
    const village = VILLAGE[row]?.[col - west + 7];
    if (village || row === 0 || (row < 4 && col >= west && col < east)) return village ?? '.';
    if (col >= east) return hash((col + row) >> 1, row) < 0.45 ? 'M' : '.';
    return random < (col < west ? 0.5 : 0.16) ? 'T' : random > 0.92 ? 'u' : '.';
  };
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => pieceAt(row, col)).join(''));
}

/** The Title's backdrop. The horizon and the actors lie between the page's heading and its cards. */
export function titleBackdrop(width: number, height: number): TitleBackdrop {
  const groundLine = Math.floor(height * (height > width ? 0.46 : 0.64)) - 4;
  const horizon = groundLine - Math.round(Math.min(16 + height / 12, 38));
  const middle = width >> 1;
  const spread = Math.min(width * 0.4, 76);
  // A low sky has room for only the top of the mountain.
  const footHeight = horizon < 84 ? 0 : FRAMES['volcano-foot'][3];
  const crater = { x: Math.round(width * (height > width ? 0.68 : 0.8)), y: horizon - footHeight - 38 };
  // The land runs on past the right of the screen, so that the Shire reaches the middle.
  const cols = Math.ceil(width / TILE) + 6;
  const terrain = terrainOf(Math.ceil((height - horizon) / TILE), cols, (middle >> 4) - 2, (middle >> 4) + 7);

  function sprites(beat: number): BackdropSprite[] {
    const all: BackdropSprite[] = [];
    const band = (frame: FrameName, y: number, tall: number): number =>
      all.push({ frame, x: 0, y, width, height: tall });
    /** Stands a frame on a point. */
    const put = (frame: FrameName, x: number, y: number, flip = false): number =>
      all.push({ frame, x: Math.round(x - FRAMES[frame][2] / 2), y: Math.round(y) - FRAMES[frame][3], flip });
    const repeat = (frame: FrameName, y: number): void => {
      for (let x = 0; x < width + FRAMES[frame][2]; x += FRAMES[frame][2]) put(frame, x, y);
    };
    const looped = (name: string, step: number): FrameName => loopOf(name)[step % loopOf(name).length] as FrameName;
    const actor = (char: ActorChar, x: number, y: number, beatOffset: number): void => {
      put('shadow', middle + x, y);
      put(actorFrame(char, 'idle', beat + beatOffset, false), middle + x, y, x > 0);
    };

    for (const [colour, share] of SKY) {
      const y = Math.round((horizon - 10) * share);
      band(`dot-${colour}`, y, horizon - y);
      for (const above of [2, 5]) band(`dot-${colour}`, y - above, 1);
    }
    for (let star = 0; star < width / 7; star++) {
      put(looped('star', (beat + star * 5) >> 2), hash(star, 1) * width, hash(star, 2) * horizon * 0.55);
    }
    put('moon', width * 0.12, horizon * 0.55);
    for (let cloud = 0; cloud < width / 70; cloud++) {
      const x = ((cloud * 97 + beat / (3 + (cloud % 3))) % (width + 60)) - 30;
      put(looped('cloud', cloud), x, horizon * (0.42 + (cloud % 2) * 0.2 + hash(cloud, 3) * 0.12));
    }
    repeat('range-far', horizon + (footHeight ? -3 : 2));
    put('glow-doom', crater.x, crater.y + 30);
    for (let puff = 7; puff >= 0; puff--) {
      const age = (puff * 6 + (beat % 6)) / SMOKE_BEATS;
      const frame = looped('fume', Math.min(Math.floor(age * 6), 3));
      put(frame, crater.x + age * age * 44 + Math.sin(age * 11) * 3, crater.y + 8 - age * 44);
    }
    if (footHeight) put('volcano-foot', crater.x, horizon + 2);
    put('volcano', crater.x, horizon + 2 - footHeight);
    repeat('range-near', horizon);
    repeat('wood', horizon + 6);

    // The land darkens toward the cards.
    for (let step = 0; step < 9; step++) band('gloom', step < 3 ? horizon : groundLine + step * 7 - 14, height);
    put('glow-fountain', middle, groundLine + 30);
    put(looped('fountain', beat), middle, groundLine - 2);
    actor('H', -22, groundLine, 0);
    actor('@', -40, groundLine - 3, 2);
    actor('N', spread * 0.8, groundLine - 4, 1);
    if (width > 240) actor('O', 86, groundLine + 1, 3);
    return all;
  }

  return { sprites, land: { terrain, look: 'middle-earth', x: 0, y: horizon } };
}
