// The sky and the far mountains, which darken toward Mordor, and Mount Doom in front of them.
import { FRAMES, type FrameName, TILE, TILE_SETS } from '../frames.ts';
import { hash } from '../noise.ts';
import { COLD_ROCK, mountain, OLD_STONE, SNOW, tower } from '../story/scenery.ts';
import { tileOf } from '../tiles.ts';
import { type Brush, centre, oval, stand } from './brush.ts';
import { themeAt } from './land.ts';
import type { Layout } from './layout.ts';

/** The bands of the sky, top down, each with the share of the sky's height at which it starts. */
const BANDS = [
  ['dusk', 0],
  ['plum', 0.14],
  ['mauve', 0.34],
  ['rose', 0.54],
  ['skin', 0.72],
] as const;

/** The width over which the sky turns from one chapter's gloom to the next. */
const TURN = 160;

export function paintSky(brush: Brush, layout: Layout): void {
  const { width, horizon } = layout;
  const gloomAt = (x: number): number => {
    const samples = Array.from({ length: 20 }, (_, at) => themeAt(layout, { x: x + (at / 19 - 0.5) * TURN, y: 0 }));
    return samples.reduce((sum, { gloom }) => sum + gloom, 0) / samples.length;
  };
  const repeat = (frame: FrameName, y: number): void => {
    for (let x = 0; x < width + FRAMES[frame][2]; x += FRAMES[frame][2]) stand(brush, frame, x, y);
  };

  for (const [colour, share] of BANDS) {
    const y = Math.round((horizon - 10) * share);
    brush.fill(colour, 0, y, width, horizon - y);
    brush.fill(colour, 0, y - 2, width, 1);
  }
  for (let cloud = 0; cloud < width / 60; cloud++)
    stand(
      brush,
      cloud % 2 ? 'cloud-1' : 'cloud-0',
      (cloud + hash(cloud, 1)) * 60,
      horizon * (0.25 + hash(cloud, 3) * 0.3),
    );
  repeat('range-far', horizon + (horizon < 44 ? 4 : 0));
  repeat('range-near', horizon + 1);
  for (let x = 0; x < width; x += 4) {
    const gloom = gloomAt(x);
    brush.fill('blood', x, 0, 4, horizon + 1, gloom ** 2 * 0.6);
    brush.fill('ink', x, 0, 4, horizon + 1, gloom * 0.6);
  }
  for (let x = 0; x < width + FRAMES.wood[2]; x += FRAMES.wood[2]) {
    const { skyline } = themeAt(layout, { x, y: 0 });
    const height = Math.round(horizon * (0.7 + hash(x, 2) * 0.3));
    if (skyline === 'peaks') mountain(brush, { x, base: horizon + 5, height, half: 46, rock: COLD_ROCK, snow: SNOW });
    else if (skyline === 'towers') ruins(brush, x, horizon + 5, height);
    else if (!skyline) stand(brush, 'wood', x, horizon + 7);
    else for (const right of [-18, -6, 6, 18]) crag(brush, x + right, horizon + 3 + hash(x, right) * 9);
  }
}

function ruins(brush: Brush, x: number, base: number, height: number): void {
  const slope = hash(x, 3) < 0.5 ? 1 : -1;
  tower(brush, {
    x: x - 12 * slope,
    base,
    width: 10,
    height: Math.round(height * 0.7),
    stone: OLD_STONE,
    broken: -8 * slope,
  });
  tower(brush, { x, base, width: 48, height: 17, stone: OLD_STONE, broken: 8 * slope });
  tower(brush, { x: x + 8 * slope, base, width: 14, height, stone: OLD_STONE, broken: 12 * slope });
}

/** Stands a black peak on a point. */
function crag(brush: Brush, x: number, y: number): void {
  // The first four tiles of the set are halves of wide peaks.
  const variant = 4 + Math.floor(hash(x, 7) * (TILE_SETS['peak-black'] - 4));
  brush.tile(tileOf('peak-black-top', variant), Math.round(x) - TILE / 2, Math.round(y) - 2 * TILE);
  brush.tile(tileOf('peak-black', variant), Math.round(x) - TILE / 2, Math.round(y) - TILE);
}

export function paintMountDoom(brush: Brush, { mountain: { x, y } }: Layout): void {
  const crater = y - FRAMES.volcano[3] - FRAMES['volcano-foot'][3];
  for (const radius of [96, 76, 58, 42, 28])
    oval(brush, 'ember', x, crater + 16, radius, Math.round(radius * 0.85), 0.07);
  for (let puff = 7; puff >= 0; puff--) {
    const age = (puff + 0.4) / 8;
    const frame = `fume-${Math.min(Math.floor(age * 6), 3)}` as FrameName;
    stand(brush, frame, x + age * age * 52 + Math.sin(age * 11) * 3, crater + 10 - age * 40);
  }
  stand(brush, 'volcano-foot', x, y);
  stand(brush, 'volcano', x, y - FRAMES['volcano-foot'][3]);
  centre(brush, 'glow-doom', x, crater + 4);
  // Crags hide its straight base.
  for (const right of [-62, 60, -50, 49, -38, 37, -26, 25, -15, 15])
    crag(brush, x + right, y + 6 - Math.abs(right) / 12 + hash(right, 1) * 3);
  centre(brush, 'glow-doom', x, y);
  // The way in, which is brightest in the middle.
  for (const [at, colour] of (['ink', 'blood', 'ember', 'gold', 'flame'] as const).entries()) {
    oval(brush, colour, x, y - 5, 7 - at, 9 - at);
    brush.fill(colour, x - 7 + at, y - 5, 14 - 2 * at, 10);
  }
}

/** What is left of Mount Doom in the ending. */
export function paintFallenMountain(brush: Brush, { mountain: { x, y } }: Layout): void {
  centre(brush, 'rays', x, y - 28);
  oval(brush, 'flame', x, y - 28, 11, 11);
  mountain(brush, { x, base: y + 2, height: 54, half: 64, rock: ['dusk', 'plum', 'mauve', 'rose'], crater: [22, 10] });
  for (const right of [-62, 60, -50, 49, -38, 37, -26, 25]) crag(brush, x + right, y + 8 + hash(right, 1) * 3);
}
