import { blast, disc, flames, fountainFrame, glow, plume, rays } from './effects.ts';
import { horizonFrames } from './horizon.ts';
import type { Frames } from './pack.ts';
import { blank, draw, type Picture, recolour, times, withAlpha } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';
import { letterTile } from './tiles.ts';
import { nearVolcano } from './volcano.ts';

/** Single pixels, to be stretched into bands and flashes. */
const DOT_COLOURS =
  'ink night slate stone parchment white gold ember blood leaf sky violet dusk plum mauve rose skin mere'.split(' ');

/** Every frame that is not a tile. A sprite whose name starts with `_` is only a part of others. */
export function spriteFrames(source: SpriteSource): Frames {
  const { colour, sprite, series, files, palette } = source;
  const frames: Frames = {};
  const loop = (name: string, pictures: readonly Picture[]): void => {
    for (const [at, picture] of pictures.entries()) frames[`${name}-${at}`] = picture;
  };
  for (const name of ['actors', 'effects', 'marks', 'props', 'sky'].flatMap((file) => files.get(file) ?? [])) {
    if (!name.startsWith('_')) frames[name] = sprite(name);
  }
  const actors = (files.get('actors') ?? []).flatMap((name) => /^[a-z]+(?=-idle-0$)/.exec(name) ?? []);
  for (const name of actors)
    frames[`${name}-ascii`] = draw(blank(16, 16, colour('n')), letterTile(sprite(`${name}-ascii`)));
  for (const name of DOT_COLOURS)
    frames[`dot-${name}`] = blank(1, 1, Number.parseInt(`${palette[name]?.slice(1)}ff`, 16));
  loop(
    'doom',
    [0.25, 0.25, 0.5, 0.75, 0.75, 0.5].map((flow) => nearVolcano(source, flow)),
  );
  frames.key = sprite('key');
  loop('door', series('door'));
  loop(
    'fountain',
    times(4, (frame) => fountainFrame(source, frame)),
  );
  // Thin smoke, since squares that can be walked on lie under it.
  const thin = (puff: Picture): Picture => recolour(puff, (each) => withAlpha(each, Math.min(each & 0xff, 150)));
  loop('plume', plume(source, 28, 28, 4).map(thin));
  loop('smoke', [
    blast(source, 16, 'ILn', 2, 3),
    blast(source, 16, 'ILn', 4, 3.8),
    blast(source, 16, 'ILd', 5.2, 2.6),
    blast(source, 16, 'IIL', 6.4, 1.4),
  ]);
  loop('dust', [blast(source, 8, 'wPS', 1, 1.6), blast(source, 8, 'wPS', 2.3, 1.4), blast(source, 8, 'PPS', 3, 0.9)]);
  const fireball = (...shells: [shades: string, reach: number, radius: number][]): Picture =>
    shells.reduce((picture, shell) => draw(picture, blast(source, 32, ...shell)), blank(32, 32));
  loop('burst', [
    fireball(['YYG', 10, 1.2], ['YGE', 4, 4], ['wwY', 2, 3]),
    fireball(['YYG', 14.5, 1.2], ['GER', 7.5, 5.5], ['YGG', 4.5, 4.5], ['wwY', 2, 3]),
    fireball(['RVU', 10, 5.5], ['GER', 6.5, 4.5], ['YGE', 2.5, 3]),
    fireball(['ucU', 11.5, 4], ['GER', 8, 1.6]),
  ]);
  loop(
    'blaze',
    times(3, (frame) => flames(source, 22, 26, frame)),
  );
  frames['disc-mere'] = disc(colour('Z'), 64);
  frames.rays = rays(colour('Y'), 128, 10);
  frames['glow-torch'] = glow(colour('G'), 56, 48, 4, 15);
  frames['glow-fountain'] = glow(colour('C'), 88, 80, 4, 22);
  frames['glow-doom'] = glow(colour('E'), 72, 60, 4, 20);
  return { ...frames, ...horizonFrames(source) };
}
