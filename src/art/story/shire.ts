// The Shire: on the morning that the hero leaves, and on the evening of the return.

import { autotile } from '../autotile.ts';
import { type Colour, stand } from '../campaign-map/brush.ts';
import { TILE } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import { variantOf } from '../tiles.ts';
import { actor, ground, road, shadows } from './ground.ts';
import { greatTree, hill, mountain } from './scenery.ts';
import { type Picture, progress, type Sheet } from './sheet.ts';
import { beams, birds, clouds, glow, sky, specks, stars, sun } from './sky.ts';

const VILLAGE = ['Tu.....b..u..T', '..............', '###u.~~~~.u###', 'Tu..~~~~~..bb.', 'T.b..~~..u.bbT'];
/** The door of the hero's home, under the great tree. */
const HOME = -48;

function village(sheet: Sheet): void {
  const above = { ...sheet, bottom: 2 };
  const farHills = (x: number): number => -13 - noise(x / 45, 0, 1) * 12;
  hill(sheet, above, ['fern', 'moss', 'grass'], farHills, 30);
  for (let x = sheet.left; x < sheet.right; x += 7) {
    if (noise(x / 30, 3) > 0.55) sheet.tile(variantOf('wild-forest-single', 0), x, Math.round(-16 + hash(x, 1) * 5));
  }
  hill(
    sheet,
    above,
    ['grass', 'leaf', 'lime'],
    (x) => -4 - 2 * Math.sin(x / 23) - 26 * Math.exp(-(((x - HOME) / 44) ** 2)),
  );
  greatTree(sheet, HOME - 2, -27, ['pine', 'fern', 'moss', 'grass', 'lime']);
  ground(sheet, { look: 'shire', map: VILLAGE, wild: 'TTT.u..', onSoil: (soil) => road(soil, 'sand', 'wood') });
  const { tiles } = autotile(['bb', 'bb'], 'shire');
  for (const [row, col] of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ] as const)
    sheet.tile(tiles(row + 1, col + 1).piece, HOME + (col - 1) * TILE, row * TILE - 20);
}

function ducks(sheet: Sheet, time: number): void {
  stand(sheet, time % 1.6 < 0.8 ? 'duck-0' : 'duck-2', -12 + Math.sin(time / 3) * 5, 44);
  stand(sheet, 'duck-0', 14, 45, true);
}

export const shire: Picture = (sheet, time) => {
  sheet.layer('morning', (layer) => {
    sky(layer, ['water', 'sky', 'sky', 'foam', 'parchment'], 44);
    sun(layer, 44, -44, 11, ['flame', 'white']);
    clouds(layer, ['white', 'white', 'foam'], -66, 12, 0.44);
    clouds(layer, ['white', 'white', 'foam'], -118, 16, 0.44);
    for (const [x, height] of [
      [128, 52],
      [84, 44],
      [18, 34],
      [-130, 42],
    ] as const)
      mountain(layer, { x, base: 0, height, half: 50, rock: ['stone', 'mist'], snow: ['mist', 'white'] });
    village(layer);
    beams(layer, 'flame', 44, -44, 0.2);
  });
  birds(sheet, time, 'deep', -4, -68);
  ducks(sheet, time);
  for (const x of [-74, 22])
    stand(
      sheet,
      time % 0.5 < 0.25 ? 'butterfly-0' : 'butterfly-1',
      x + Math.sin(time) * 5,
      10 + Math.sin(time * 2.3) * 2,
    );
  actor(sheet, time, 'H', -30 + 26 * progress(time, 0, 2.5), { pose: time < 2.5 ? 'step' : 'idle' });
  actor(sheet, time, 'W', 76, { facesLeft: true, y: 17 });
};

const FIREWORKS: readonly (readonly [Colour, Colour])[] = [
  ['flame', 'gold'],
  ['foam', 'sky'],
  ['white', 'rose'],
  ['flame', 'lime'],
];

function firework(sheet: Sheet, which: number, age: number): void {
  const [x, y] = [Math.round(-2 + ((which * 37) % 88)), Math.round(-50 - hash(which, 2) * (-sheet.top - 66))];
  const [bright, dim] = FIREWORKS[which % FIREWORKS.length] as readonly [Colour, Colour];
  if (age < 0.6) {
    sheet.fill('flame', x, Math.round(y + (-20 - y) * (1 - age / 0.6) ** 2), 1, 3);
    return;
  }
  const open = (age - 0.6) / 2;
  glow(sheet, dim, x, y, 30, 0.06 * (1 - open));
  for (let spark = 0; spark < 36; spark++) {
    for (let trail = 0; trail < 4; trail++) {
      const far = (spark % 2 ? 13 : 22) * (1 - (1 - open) ** 4) - trail * 1.3;
      const [across, down] = [Math.cos((spark * Math.PI) / 18) * far, Math.sin((spark * Math.PI) / 18) * far];
      const opacity = Math.min(1, 2.5 * (1 - open)) * (1 - trail / 5);
      sheet.fill(trail ? dim : bright, Math.round(x + across), Math.round(y + down + open ** 2 * 9), 1, 1, opacity);
    }
  }
}

/** Where each stands, and a light that tells them from the hero. */
const NEIGHBOURS = [
  [-76, 19, 'sand'],
  [-24, 16, 'mist'],
  [-9, 19, 'sand'],
  [26, 17, 'skin'],
] as const;

/** A string of lanterns, hung from the great tree to a pole on either side. */
function lanterns(sheet: Sheet): void {
  for (const pole of [-104, 42]) {
    sheet.fill('umber', pole, -20, 2, 32);
    const steps = Math.abs(pole - HOME);
    for (let step = 0; step < steps; step++) {
      const along = step / steps;
      const [x, y] = [
        HOME + step * Math.sign(pole - HOME),
        Math.round(-46 + along * 26 + Math.sin(along * Math.PI) * 9),
      ];
      sheet.fill('ink', x, y);
      if (step % 10 !== 8) continue;
      const [bright, dim] = FIREWORKS[((step - 8) / 10) % FIREWORKS.length] as readonly [Colour, Colour];
      glow(sheet, dim, x, y + 3, 7, 0.1);
      sheet.fill(dim, x - 1, y + 1, 3, 4);
      sheet.fill(bright, x, y + 2, 1, 2);
    }
  }
}

export const home: Picture = (sheet, time) => {
  sheet.layer('evening', (layer) => {
    sky(layer, ['ink', 'night', 'dusk', 'plum', 'mauve', 'rose'], -60);
    stars(layer, -40);
  });
  const latest = Math.floor(time / 0.9);
  for (let which = Math.max(latest - 2, 0); which <= latest; which++) {
    if (time - which * 0.9 < 2.6) firework(sheet, which, time - which * 0.9);
  }
  sheet.layer('village', village, { light: 'water' });
  sheet.layer('lamplight', (layer) => {
    for (const radius of [96, 78, 60, 44])
      layer.layer('lit village', village, { light: 'skin', opacity: 0.3, within: { x: HOME + 14, y: 4, radius } });
    shadows(layer, 'ink', -10, 0, 190, 0.1);
    lanterns(layer);
  });
  ducks(sheet, time);
  specks(sheet, time, ['flame', 'lime'], [2, -1], 48);
  const walked = progress(time, 0, 6);
  for (const [at, [x, y, light]] of NEIGHBOURS.entries()) {
    const hop = walked > 0.5 && (time * 2.5 + at * 0.4) % 1 < 0.3 ? -2 : 0;
    const frame = walked > 0.5 ? 'hobbit-cheer' : 'hobbit-idle-0';
    sheet.layer(`${frame} ${at}`, (layer) => stand(layer, frame, x, y, x > HOME), { light, y: hop });
  }
  actor(sheet, time, 'H', 70 + (HOME - 70) * walked, { pose: walked < 1 ? 'step' : 'idle', facesLeft: true });
};
