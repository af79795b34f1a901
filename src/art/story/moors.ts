// The Moors by night: a Rider on a tor, against the moon.
import { paintPixels, rampAt, stand } from '../campaign-map/brush.ts';
import { hash, noise } from '../noise.ts';
import { actor, eyes, ground, road, shadows } from './ground.ts';
import { hill } from './scenery.ts';
import type { Picture, Sheet } from './sheet.ts';
import { clouds, glow, mist, sky, stars } from './sky.ts';

const MOON = { x: 32, y: -48, radius: 31 };
const BARROW = -66;
const MARSH = ['T....u.....u.T', '..............', 'u~~u..u~~~~u.T', '~~~~u.~~~~~~u.', 'u~~..#.u~~u...'];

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

function marsh(sheet: Sheet): void {
  ground(sheet, {
    look: 'moor',
    map: MARSH,
    wild: 'TT.u...',
    distance: 'dusk',
    onSoil: (soil) => road(soil, 'sand', 'peat'),
  });
  // A barrow, with an open door.
  hill(
    sheet,
    { left: BARROW - 24, right: BARROW + 24, top: -8, bottom: 15 },
    ['peat', 'heath', 'sedge', 'lime'],
    (x) => -6 + ((x - BARROW) / 5) ** 2,
    22,
  );
  sheet.fill('stone', BARROW - 9, 2, 18, 13);
  sheet.fill('white', BARROW - 11, 0, 22, 3);
  sheet.fill('ink', BARROW - 6, 3, 12, 12);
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
  const rider = time % 4 > 3 ? 'rider-attack' : 'rider-idle-0';
  sheet.layer(rider, (layer) => stand(layer, rider, MOON.x, -29, true), { light: 'stone' });
  sheet.layer('marsh', marsh, { light: 'water' });
  sheet.layer('dark', (layer) => shadows(layer, 'ink', 10, -20, 160, 0.1));
  for (let ripple = 0; ripple < 8; ripple++) {
    const half = 2 + Math.round(hash(ripple, Math.floor(time * 3)) * 7);
    sheet.fill('foam', MOON.x - half, 38 + ripple * 3, 2 * half, 1, 0.7);
  }
  mist(sheet, time, [2, 8, -4, 40]);
  glow(sheet, 'gold', -22, 18, 20, 0.05);
  actor(sheet, time, 'H', -22);
  eyes(sheet, time, BARROW, 7);
};
