// The Fallen City at sunset: broken towers behind a gate that still works.
import { type Colour, paintPixels, rampAt } from '../campaign-map/brush.ts';
import { TILE } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import { tileOf } from '../tiles.ts';
import { actor, eyes, ground, shadows } from './ground.ts';
import { tower } from './scenery.ts';
import type { Picture, Sheet } from './sheet.ts';
import { beams, birds, clouds, sky, sun } from './sky.ts';

const SUNLIT: readonly Colour[] = ['dusk', 'slate', 'mauve', 'rose', 'skin', 'parchment'];
const SQUARE = ['T.u#.....p#u.T', '..............', '##.u.#..u..###', '#..#...u..##.#', '..u..#.....u..'];
const GATE = { x: 8, half: 11, height: 27 };

function farTowers(sheet: Sheet): void {
  for (const [stone, tallest, gap] of [
    [['rose', 'rose'], 62, 17],
    [['plum', 'mauve', 'mauve', 'rose'], 50, 27],
  ] as const) {
    for (let at = Math.floor(sheet.left / gap); at * gap < sheet.right + gap; at++) {
      const height = Math.round(
        tallest * (0.55 + hash(at, gap) * 0.45) * (at * gap < -30 && at * gap > -90 ? 0.65 : 1),
      );
      tower(sheet, { x: at * gap, base: 0, width: 10 + (at & 1) * 4, height, stone, broken: hash(at, 3) * 30 - 15 });
    }
  }
}

function walls(sheet: Sheet): void {
  tower(sheet, { x: 52, base: 0, width: 26, height: 88, stone: SUNLIT, broken: 26 });
  for (let reach = 0; reach < sheet.right; reach += 64) {
    tower(sheet, { x: -48 - reach, base: 1, width: 64, height: 28, stone: SUNLIT, broken: reach % 128 ? 20 : -22 });
    tower(sheet, { x: 64 + reach, base: 1, width: 64, height: 28, stone: SUNLIT, broken: reach % 128 ? -20 : 18 });
  }
  tower(sheet, { x: GATE.x, base: 1, width: 40, height: 40, stone: SUNLIT, broken: 0 });
  tower(sheet, { x: GATE.x - 24, base: 2, width: 16, height: 58, stone: SUNLIT, broken: 0 });
  tower(sheet, { x: GATE.x + 24, base: 2, width: 16, height: 50, stone: SUNLIT, broken: 12 });
  tower(sheet, { x: -112, base: 2, width: 22, height: 62, stone: SUNLIT, broken: -18 });
  // Ivy has climbed the lower courses.
  paintPixels(sheet, { ...sheet, top: -14, bottom: 2 }, (x, y) => {
    const thick = noise(x / 8, y / 9, 2) + y / 30 + hash(x, y) * 0.2;
    return thick > 0.56 && rampAt(['pine', 'fern', 'moss'], hash(x, y >> 1, 1), x, y);
  });
  const { x: middle, half, height } = GATE;
  paintPixels(sheet, { left: middle - half - 2, right: middle + half + 2, top: -height - 2, bottom: 1 }, (x, y) => {
    const out = Math.hypot(x - middle + 0.5, Math.min(y + height - half, 0)) - half;
    if (out > 0) return out < 2 && (x < middle ? 'parchment' : 'rose');
    const isBar = y < -9 && ((x - middle + 21) % 4 === 0 || (y % 5 === 0 && y < -10));
    return isBar ? 'ink' : rampAt(['wine', 'ember', 'gold', 'flame'], 1 + y / height, x, y);
  });
  // The window that is not quite empty.
  sheet.fill('ink', 46, -62, 10, 10);
  sheet.fill('ink', 48, -64, 6, 2);
}

/** Cobbles, with grass breaking through. */
function cobbles(sheet: Sheet): void {
  for (let y = 0; y < sheet.bottom; y += TILE) {
    for (let x = sheet.left; x < sheet.right; x += TILE) sheet.tile(tileOf('soil-cobble'), x, y);
  }
  paintPixels(sheet, { ...sheet, top: 0 }, (x, y) => {
    const thick = noise(x / 17, y / 7, 5) + hash(x, y >> 1) * 0.14;
    return thick > 0.74 && (thick > 0.82 ? 'grass' : 'moss');
  });
}

function square(sheet: Sheet): void {
  ground(sheet, { look: 'town', map: SQUARE, wild: '#..u.T.', distance: 'plum', onSoil: cobbles });
}

export const fallenCity: Picture = (sheet, time) => {
  sheet.layer('city', (layer) => {
    sky(layer, ['dusk', 'plum', 'mauve', 'rose', 'skin', 'gold'], -58);
    sun(layer, -58, -40, 17, ['gold', 'flame']);
    clouds(layer, ['plum', 'mauve', 'skin'], -70, 9, 0.45);
    farTowers(layer);
    layer.layer('square', square, { light: 'rose' });
    walls(layer);
    const inGatelight = (x: number, y: number): boolean => Math.abs(x - GATE.x - y * 0.1) < GATE.half + y * 0.4;
    for (const bottom of [18, 32, 44])
      paintPixels(layer, { ...layer, top: 1, bottom }, (x, y) => inGatelight(x, y) && 'gold', 0.14);
    beams(layer, 'gold', -58, -40, 0.14);
    shadows(layer, 'night', -10, -20, 170, 0.13);
  });
  birds(sheet, time, 'night', -34, -76);
  eyes(sheet, time, 51, -58);
  actor(sheet, time, 'H', 4, { y: 29 });
};
