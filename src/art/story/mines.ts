// The Mines: a hall of pillars, and one shaft of daylight.
import { type Colour, centre, paintPixels, rampAt } from '../campaign-map/brush.ts';
import type { FrameName } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import { actor, eyes, ground, shadows } from './ground.ts';
import type { Picture, Sheet } from './sheet.ts';
import { glow, specks } from './sky.ts';

const FLOOR = ['T.u........u.T', '........v.....', '.~~u.v....v.T.', '~~~~...v...uT.', 'T~~.u....v....'];

interface Arcade {
  /** From one pillar to the next, and half a pillar's width. */
  readonly span: number;
  readonly half: number;
  /** The `y` at which the arches spring, and that of the floor. */
  readonly spring: number;
  readonly floor: number;
  readonly stone: readonly Colour[];
}

/** From the farthest to the nearest. */
const ARCADES: readonly Arcade[] = [
  { span: 22, half: 2, spring: -20, floor: 0, stone: ['deep', 'deep', 'water'] },
  { span: 44, half: 4, spring: -32, floor: 1, stone: ['night', 'dusk', 'deep', 'deep'] },
  { span: 104, half: 10, spring: -48, floor: 9, stone: ['ink', 'night', 'dusk', 'slate', 'steel', 'stone'] },
];

function arcade(sheet: Sheet, { span, half, spring, floor, stone }: Arcade): void {
  paintPixels(sheet, { ...sheet, bottom: floor }, (x, y) => {
    const fromPillar = (((x % span) + span) % span) - span / 2 + 0.5;
    const block = hash(Math.floor((x + (Math.floor(y / 6) & 1) * 6) / 12), Math.floor(y / 6)) * 0.12;
    if (y < spring) {
      // The arches are cut in straight lines, as the miners liked them.
      const rise = Math.abs(fromPillar) - half;
      const above = spring - y - Math.min(rise * 1.1, span * 0.16 + rise * 0.3);
      return (
        above > 0 && rampAt(stone, above < half / 2 ? 0.62 - block * 2 : 0.3 + block - (y % 6 ? 0 : 0.14), x, y, 0)
      );
    }
    const fromEnd = Math.min(y - spring, floor - y - 1);
    const wide = half + (fromEnd < half * 0.4 ? half * 0.4 : fromEnd < half * 0.8 ? half * 0.2 : 0);
    if (Math.abs(fromPillar) > wide) return undefined;
    if (half > 8 && fromEnd === 10 + Math.abs((((x % 4) + 4) % 4) - 2)) return 'sand';
    const flute = fromEnd > half * 1.4 && x % 4 === 0 ? 0.17 : 0;
    return rampAt(
      stone,
      0.55 - ((fromPillar * Math.sign(x)) / wide) * 0.38 - flute + block - (fromEnd === 3 ? 0.25 : 0),
      x,
      y,
      0,
    );
  });
}

function daylight(sheet: Sheet): void {
  for (const half of [5, 10, 15]) {
    const inShaft = (x: number, y: number): boolean => Math.abs(x + 8 - (y - 26) * 0.24) < half * (1 + (y - 26) / 190);
    const inPool = (x: number, y: number): boolean => Math.hypot(x + 8, (y - 26) * 3) < half * 1.6;
    paintPixels(sheet, sheet, (x, y) => ((y < 26 && inShaft(x, y)) || inPool(x, y)) && 'foam', 0.14);
  }
}

export const mines: Picture = (sheet, time) => {
  sheet.layer('hall', (layer) => {
    paintPixels(layer, { ...layer, bottom: 1 }, (x, y) =>
      rampAt(['night', 'deep', 'water', 'sky'], 1 - Math.hypot(x * 0.4, y) / 52 + noise(x / 9, y / 3) * 0.1, x, y),
    );
    ground(layer, { look: 'mines', map: FLOOR, wild: '..T.u.v..' });
    // One archway has no light behind it.
    for (const [at, each] of ARCADES.entries()) {
      if (at === 1) layer.fill('ink', 66, -52, 44, 52);
      arcade(layer, each);
    }
    shadows(layer, 'ink', -4, -10, 105, 0.19);
    daylight(layer);
  });
  for (const x of [-52, 52]) {
    glow(sheet, 'ember', x, -20, 26 + (Math.floor(time * 5) % 2), 0.07);
    centre(sheet, `torch-${Math.floor(time * 6) % 3}` as FrameName, x, -18);
  }
  specks(sheet, time, ['steel', 'stone'], [1, 2], 40);
  actor(sheet, time, 'H', -8);
  eyes(sheet, time, 80, -10);
};
