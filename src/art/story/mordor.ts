// Mordor as the hero first sees it. The ending's pictures are of the same place.
import { oval, paintPixels, rampAt } from '../campaign-map/brush.ts';
import { hash, noise } from '../noise.ts';
import { actor, ground, road, shadows } from './ground.ts';
import { hill, type Mountain, mountain } from './scenery.ts';
import type { Picture, Sheet } from './sheet.ts';
import { clouds, glow, sky, specks } from './sky.ts';

export const PLAIN = ['MM.T......u.MM', '..............', '.~~~u..T.~~~.M', '~~~~~....~~~~.', 'M.~~..MM...u.T'];
export const CRATER = { x: 26, y: -54 };
export const VOLCANO: Mountain = {
  x: CRATER.x,
  base: 2,
  height: 70,
  half: 84,
  rock: ['ink', 'night', 'umber', 'wine'],
  crater: [56, 3],
};
/** What is left of the Mountain in the end. */
export const STUMP = [27, 13] as const;
export const TOWER_X = -58;

export function redSky(sheet: Sheet): void {
  sky(sheet, ['ink', 'umber', 'wine', 'blood', 'ember', 'gold'], CRATER.x);
  clouds(sheet, ['ink', 'umber', 'wine', 'blood'], -78, 15, 0.66);
  clouds(sheet, ['ink', 'night', 'umber', 'wine'], -120, 22, 0.66);
  hill(sheet, { ...sheet, bottom: 2 }, ['umber', 'wine'], crags, 20);
}

export function crags(x: number): number {
  return -5 - Math.abs(noise(x / 11, 4) - 0.5) * 30;
}

export function blackTower(sheet: Sheet): void {
  paintPixels(sheet, { left: TOWER_X - 16, right: TOWER_X + 16, top: -74, bottom: 6 }, (x, y) => {
    const [tier, across] = [Math.floor((y + 74) / 16), Math.abs(x - TOWER_X + 0.5)];
    const [half, down] = [3 + tier * 2, (y + 74) % 16];
    // Each tier has a spike at either side, and is otherwise as narrow as the one above until its floor.
    const solid = across < half && (down > 5 || across > half - 1 || (tier > 0 && across < half - 2));
    if (!solid) return undefined;
    if (down > 8 && down < 12 && Math.floor(across) % 4 === 1 && across < half - 1 && hash(x, tier) < 0.7)
      return 'ember';
    return x > TOWER_X && across > half - 1 ? 'wine' : down === 6 ? 'dusk' : 'ink';
  });
}

export function lava(sheet: Sheet, time: number, top: number, flood: number): void {
  for (const [stream, slope] of [-0.75, -0.15, 0.3, 0.85].entries()) {
    for (let y = top; y < (stream % 2 ? 0 : -12 * (1 - flood)); y++) {
      const x = Math.round(CRATER.x + slope * (y + 62) + (noise(y / 6, stream * 3) - 0.5) * Math.min(y - top, 11));
      const width = Math.round(1 + flood * 2 + noise(y / 9, stream, 2) * 1.4);
      sheet.fill('blood', x - 1, y, width + 2, 1, 0.7);
      sheet.fill(
        rampAt(['ember', 'ember', 'gold', 'flame'], noise(y / 4 - time * 2, stream, 3), 0, 0, 0),
        x,
        y,
        width,
        1,
      );
    }
  }
}

export function smoke(sheet: Sheet, time: number, top: number, size: number): void {
  for (let puff = 0; puff < 22; puff++) {
    const age = 1 - (puff + 1 - ((time * 2) % 1)) / 22;
    const which = puff + Math.floor(time * 2);
    const radius = Math.round((4 + age * 15) * size);
    const x = Math.round(CRATER.x + age * age * 60 + (hash(which, 1) - 0.5) * radius * 2);
    const y = Math.round(top - age * 84);
    oval(sheet, age < 0.15 ? 'gold' : age < 0.35 ? 'ember' : 'wine', x, y + 1, radius, radius);
    oval(sheet, age < 0.15 ? 'ember' : age < 0.35 ? 'wine' : which % 2 ? 'umber' : 'night', x, y - 1, radius, radius);
  }
}

function plain(sheet: Sheet): void {
  ground(sheet, {
    look: 'mordor',
    map: PLAIN,
    wild: 'MM.T...',
    onSoil: (soil) => road(soil, 'dust', 'cinder'),
    distance: 'night',
  });
}

export function wholeMountain(sheet: Sheet, time: number, flood: number): void {
  glow(sheet, 'gold', CRATER.x, CRATER.y, 40 + flood * 26, 0.08);
  smoke(sheet, time, CRATER.y, 1);
  sheet.layer('volcano', (layer) => mountain(layer, VOLCANO));
  oval(sheet, 'gold', CRATER.x, CRATER.y, 12, 2);
  oval(sheet, 'flame', CRATER.x, CRATER.y, 8, 1);
  lava(sheet, time, CRATER.y, flood);
}

export function foreground(sheet: Sheet): void {
  sheet.layer('plain', plain, { light: 'skin' });
  sheet.layer('gloom', (layer) => shadows(layer, 'ink', 10, -20, 160, 0.13));
}

export const mordor: Picture = (sheet, time) => {
  sheet.layer('red sky', redSky);
  wholeMountain(sheet, time / 2, 0);
  sheet.layer('tower', blackTower);
  foreground(sheet);
  actor(sheet, time, 'H', -18);
  actor(sheet, time, 'G', 18, { facesLeft: true });
  specks(sheet, time, ['ember', 'gold', 'dust'], [-6, -9], 26);
};
