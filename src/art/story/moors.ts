// The Moors by night: a Rider on a tor, against the moon.
import { paintPixels, rampAt, stand } from '../campaign-map/brush.ts';
import { hash, noise } from '../noise.ts';
import { actor, eyes, ground, road, shadows } from './ground.ts';
import { hill } from './scenery.ts';
import type { Picture, Sheet } from './sheet.ts';
import { clouds, glow, mist, sky, stars } from './sky.ts';

const MOON = { x: 32, y: -48, radius: 31 };
const MARSH = ['T.T..u.....u.T', '..............', 'u~~u..u~~~~u.T', '~~~~u.~~~~~~u.', 'u~~..#.u~~u...'];

function moon(sheet: Sheet): void {
  const { x: middleX, y: middleY, radius } = MOON;
  glow(sheet, 'sky', middleX, middleY, radius * 2.6, 0.06);
  paintPixels(sheet, { ...sheet, bottom: 0 }, (x, y) => {
    const far = Math.hypot(x - middleX + 0.5, y - middleY + 0.5) / radius;
    const seas = noise(x / 8, y / 7, 2) * 0.7 + noise(x / 3, y / 3, 3) * 0.3;
    return far < 1 && rampAt(['mist', 'foam', 'white'], 0.25 + seas - far ** 6 * 0.25, x, y);
  });
}

function tor(sheet: Sheet): void {
  const skyline = (x: number): number =>
    -4 - noise(x / 26, 1) * 6 - 25 * Math.exp(-(((x - MOON.x) / 44) ** 4)) + hash(x >> 1, 2) * 1.4;
  // A ring of standing stones, two of them with a lintel.
  for (const [left, width, height] of [
    [-14, 5, 14],
    [-3, 5, 17],
    [7, 5, 15],
    [54, 5, 13],
    [66, 6, 16],
    [80, 4, 10],
  ] as const) {
    const top = Math.round(skyline(left + 2)) - height;
    sheet.fill('ink', left, top + 1, width, height + 8);
    sheet.fill('ink', left + 1, top, width - 2, 1);
    sheet.fill('steel', left < MOON.x ? left + width - 1 : left, top + 1, 1, height - 3);
  }
  sheet.fill('ink', -5, Math.round(skyline(9)) - 18, 19, 5);
  hill(sheet, { ...sheet, bottom: 2 }, ['night', 'pine', 'pine', 'mere'], skyline, 40);
}

export const moors: Picture = (sheet, time) => {
  sheet.layer('night', (layer) => {
    sky(layer, ['ink', 'night', 'dusk', 'deep', 'mere'], MOON.x);
    stars(layer, -25);
    moon(layer);
    clouds(layer, ['slate', 'dusk', 'night'], -74, 7, 0.45);
    hill(layer, { ...layer, bottom: 2 }, ['dusk', 'dusk', 'slate'], (x) => -12 - noise(x / 40, 5) * 20, 30);
    tor(layer);
  });
  stand(sheet, time % 4 > 3 ? 'rider-attack' : 'rider-idle-0', MOON.x, -31, true);
  sheet.layer(
    'marsh',
    (layer) =>
      ground(layer, { look: 'moor', map: MARSH, wild: 'TT.u...', onSoil: (soil) => road(soil, 'dust', 'peat') }),
    {
      tint: ['deep', 0.42],
    },
  );
  sheet.layer('dark', (layer) => shadows(layer, 'ink', 10, -20, 140, 0.13));
  for (let ripple = 0; ripple < 8; ripple++) {
    const half = 2 + Math.round(hash(ripple, Math.floor(time * 3)) * 7);
    sheet.fill('foam', MOON.x - half, 38 + ripple * 3, 2 * half, 1, 0.7);
  }
  mist(sheet, time, [2, 8, -4, 40]);
  glow(sheet, 'gold', -22, 18, 20, 0.05);
  actor(sheet, time, 'H', -22);
  glow(sheet, 'ink', -72, 8, 13, 0.3);
  eyes(sheet, time, -72, 7);
};
