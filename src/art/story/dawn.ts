// The sun rises where the Mountain stood, and the ash turns green.
import { stand } from '../campaign-map/brush.ts';
import { hash } from '../noise.ts';
import { actor, ground, road } from './ground.ts';
import { CRATER, crags, PLAIN, STUMP, VOLCANO } from './mordor.ts';
import { hill, mountain } from './scenery.ts';
import { type Picture, progress, type Sheet } from './sheet.ts';
import { beams, birds, clouds, sky, stars, sun, wash } from './sky.ts';

function quietLand(sheet: Sheet): void {
  hill(sheet, { ...sheet, bottom: 2 }, ['plum', 'mauve'], crags, 20);
  mountain(sheet, { ...VOLCANO, rock: ['dusk', 'plum', 'mauve', 'rose'], crater: STUMP });
  ground(sheet, {
    look: 'mordor',
    map: PLAIN.map((row) => row.replace(/[~M]/g, '.')),
    wild: '...T.u.',
    distance: 'plum',
    onSoil: (soil) => road(soil, 'dust', 'cinder'),
  });
}

export const dawn: Picture = (sheet, time) => {
  const [light, green] = [progress(time, 0.5, 7), progress(time, 5, 12)];
  sheet.layer('grey sky', (layer) => {
    sky(layer, ['ink', 'night', 'dusk', 'plum'], CRATER.x);
    stars(layer, -30);
  });
  sheet.layer(
    'gold sky',
    (layer) => {
      sky(layer, ['deep', 'water', 'sky', 'foam', 'skin', 'gold'], CRATER.x);
      clouds(layer, ['rose', 'skin', 'white'], -72, 10, 0.43);
      clouds(layer, ['rose', 'skin', 'white'], -116, 14, 0.43);
    },
    { opacity: light },
  );
  sun(sheet, CRATER.x, Math.round(-4 - 36 * Math.sin((progress(time, 1, 10) * Math.PI) / 2)), 15, ['flame', 'white']);
  sheet.layer('night land', quietLand, { light: 'slate' });
  sheet.layer('day land', quietLand, { opacity: light });
  // Grass and flowers spread outward from the hero.
  const reach = green * (sheet.right + 90);
  if (green > 0) sheet.layer('meadow', meadow, { within: { x: -24, y: 26, radius: reach } });
  sheet.layer('beams', (layer) => beams(layer, 'flame', CRATER.x, -40, 0.3), { opacity: progress(time, 5, 10) });
  if (time > 6) birds(sheet, (time - 6) * 4, 'plum', sheet.left - 44 + (time - 6) * 4, -56);
  actor(sheet, time, 'H', -24, { pose: time < 4.5 ? 'fallen' : time < 9 ? 'idle' : 'cheer' });
  wash(sheet, 'ink', 1 - progress(time, 0, 1.5));
};

function meadow(sheet: Sheet): void {
  const onSoil = (soil: Sheet): void => {
    for (let flower = 0; flower < (soil.right * soil.bottom) / 90; flower++) {
      const [x, y] = [soil.left + hash(flower, 1) * 2 * soil.right, 16 + hash(flower, 2) * soil.bottom];
      stand(soil, flower % 2 ? 'bloom-0' : 'bloom-1', x, y);
    }
    road(soil, 'sand', 'wood');
  };
  const map = PLAIN.map((row) => row.replaceAll('M', '.'));
  ground(sheet, { look: 'shire', map, wild: '...T.u.', distance: 'fern', onSoil });
}
