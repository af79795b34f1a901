// The High Pass: a gap between snowy peaks, with Mordor's glow beyond it.
import { paintPixels, rampAt, stand } from '../campaign-map/brush.ts';
import { noise } from '../noise.ts';
import { actor, eyes, ground, roadAt, shadows } from './ground.ts';
import { COLD_ROCK, mountain, SNOW } from './scenery.ts';
import type { Picture, Sheet } from './sheet.ts';
import { glow, mist, sky, specks, stars } from './sky.ts';

const SLOPE = ['MMT........MMM', '..............', 'T.T.......MM.T', 'TT..MM..T.MMM.', 'T..MMMM....T.T'];
const LEDGE = { x: 52, y: -27 };

function snowfield(sheet: Sheet): void {
  paintPixels(sheet, { ...sheet, top: -3 }, (x, y) => {
    const drift = noise(x / 30, y / 6, 3) * 0.8 + noise(x / 6, y / 2, 4) * 0.2;
    return y > -drift * 4 && rampAt(['stone', 'mist', 'white'], 0.2 + drift * 0.85, x, y);
  });
  for (let x = sheet.left; x < -30; x += 5) sheet.fill('stone', x, Math.round(roadAt(x)) + (x & 1) * 2, 2, 1);
}

function ledge(sheet: Sheet): void {
  paintPixels(sheet, { left: LEDGE.x - 14, right: LEDGE.x + 30, top: LEDGE.y - 1, bottom: LEDGE.y + 20 }, (x, y) => {
    const [across, down] = [x - LEDGE.x + 14, y - LEDGE.y];
    if (down > across * 0.55 + noise(x / 3, 1) * 4 || down > (44 - across) * 1.5) return undefined;
    return down < noise(x / 4, 2) * 3 ? 'white' : rampAt(['ink', 'night', 'dusk'], noise(x / 4, y / 3), x, y);
  });
}

export const highPass: Picture = (sheet, time) => {
  sheet.layer('pass', (layer) => {
    sky(layer, ['ink', 'night', 'dusk', 'plum', 'wine', 'blood', 'ember'], 4);
    stars(layer, -58);
    glow(layer, 'ember', 4, -26, 44);
    mountain(layer, { x: 4, base: 0, height: 38, half: 36, rock: ['umber', 'wine'], crater: [28, 1] });
    layer.fill('gold', 0, -29, 9, 1);
    const tall = Math.min(-layer.top - 2, 118);
    for (const [x, share, half] of [
      [-190, 0.9, 80],
      [200, 0.85, 80],
      [-128, 0.8, 70],
      [136, 0.8, 70],
      [-64, 1, 72],
      [80, 1.04, 72],
    ] as const)
      mountain(layer, { x, base: 2, height: Math.round(tall * share), half, rock: COLD_ROCK, snow: SNOW });
    ground(layer, { look: 'moor', map: SLOPE, wild: 'MMT..T.', onSoil: snowfield });
    ledge(layer);
    shadows(layer, 'deep', 0, -10, 130, 0.1);
  });
  sheet.layer('watcher', (layer) => stand(layer, 'gollum-idle-0', LEDGE.x - 5, LEDGE.y + 1, true), {
    light: 'dusk',
  });
  eyes(sheet, time, LEDGE.x - 8, LEDGE.y - 10);
  mist(sheet, time * 4, [-4, 2, -12]);
  actor(sheet, time, 'H', -24);
  actor(sheet, 0, 'o', -6);
  actor(sheet, 0, 'o', 34, { y: 14 });
  specks(sheet, time, ['white', 'mist'], [-34, 16], 17);
};
