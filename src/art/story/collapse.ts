// The Mountain bursts and the tower falls, in ten seconds.
import { type Colour, centre } from '../campaign-map/brush.ts';
import type { FrameName } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import { actor } from './ground.ts';
import {
  blackTower,
  CRATER,
  foreground,
  lava,
  redSky,
  STUMP,
  smoke,
  TOWER_X,
  VOLCANO,
  wholeMountain,
} from './mordor.ts';
import { mountain } from './scenery.ts';
import { type Picture, progress, type Sheet } from './sheet.ts';
import { glow, specks, wash } from './sky.ts';

/** When the Mountain's top blows off, in seconds. */
const BLAST = 2.2;

/** Burning rock, thrown from the crater. */
function fountainOfFire(sheet: Sheet, time: number, top: number): void {
  const trail: readonly Colour[] = ['white', 'flame', 'gold', 'ember', 'ember', 'blood'];
  for (let rock = 0; rock < 70; rock++) {
    const flown = time - (rock < 35 ? 0 : hash(rock, 1) * 2.6);
    const [life, throwOf] = [2.2 + hash(rock, 4), rock * 9];
    if (flown < 0) continue;
    const seed = throwOf + Math.floor(flown / life);
    for (const [lag, colour] of [...trail.entries()].reverse()) {
      const age = Math.max((flown % life) - lag * 0.03, 0);
      const [x, y] = [
        CRATER.x + (hash(seed, 2) - 0.5) * 120 * age,
        top - (38 + hash(seed, 3) * 52) * age + 34 * age * age,
      ];
      const size = rock % 4 === 0 && lag < 4 ? 3 : lag < 3 ? 2 : 1;
      if (y < 12) sheet.fill(colour, Math.round(x), Math.round(y), size, size);
    }
  }
}

export const collapse: Picture = (sheet, time) => {
  const [since, fall] = [time - BLAST, progress(time, 3.6, 8)];
  const tremor = since < 0 ? time / BLAST : 3 * (1 - progress(time, BLAST, 10)) ** 2 + 0.6;
  sheet.shift(Math.round(Math.sin(time * 31) * tremor), Math.round(Math.cos(time * 23) * tremor * 0.7));
  sheet.layer('red sky', redSky);
  if (since < 0) wholeMountain(sheet, time * 2, time / BLAST);
  else {
    const top = -STUMP[0] + 6;
    glow(sheet, 'gold', CRATER.x, top, 100, 0.12);
    smoke(sheet, time * 3, top - 6, 1.7);
    for (const [inner, colour] of (['ember', 'gold', 'flame', 'white'] as const).entries()) {
      for (let across = -30; across <= 30; across++) {
        const flame =
          (1 - (across / (31 - inner * 7)) ** 2) *
          (58 - inner * 11) *
          (0.45 + noise(across / 3.5, time * 5, inner) * 0.7);
        if (flame > 0) sheet.fill(colour, CRATER.x + across, top - Math.round(flame), 1, Math.round(flame) + 6);
      }
    }
    sheet.layer('stump', (layer) => mountain(layer, { ...VOLCANO, crater: STUMP }));
    lava(sheet, time * 2, top - 2, 1);
    // The top flies apart in two halves.
    for (const side of [-1, 1]) {
      const half = { ...VOLCANO, x: CRATER.x + side * 11, base: -25, height: 32, half: 20 };
      const turn = { by: side * since * 0.9, x: half.x, y: -36 };
      if (since < 2.4)
        sheet.layer(`half ${side}`, (layer) => mountain(layer, half), {
          x: side * since * 34,
          y: since * (since * 26 - 36),
          turn,
        });
    }
  }
  sheet.layer('tower', blackTower, { y: fall ** 2.5 * 44, turn: { by: -(fall ** 2) * 1.1, x: TOWER_X, y: 4 } });
  for (let puff = 0; puff < 12 && fall > 0; puff++) {
    const frame = `fume-${Math.min(Math.floor(fall * 4 + hash(puff, 1) * 2), 3)}` as FrameName;
    centre(sheet, frame, TOWER_X + (hash(puff, 2) - 0.7) * 80 * fall, 4 - hash(puff, 3) * 22 * fall);
  }
  foreground(sheet);
  if (since >= 0) fountainOfFire(sheet, since, -STUMP[0]);
  actor(sheet, time * 1.6, 'H', 60 - time * 11, { pose: 'step', facesLeft: true });
  specks(sheet, time, ['ember', 'gold', 'dust'], [-30, 22], 20);
  // One flash, which fades slowly, and at the end the dark.
  if (since >= 0) wash(sheet, 'flame', 0.85 * (1 - progress(since, 0, 0.5)));
  wash(sheet, 'ink', progress(time, 8.8, 10));
};
