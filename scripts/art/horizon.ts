import { noise } from '../../src/art/noise.ts';
import { puffs } from './effects.ts';
import type { Frames } from './pack.ts';
import { blank, CLEAR, crop, type Picture, paint, withAlpha } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';
import { farVolcano } from './volcano.ts';

/** A range that repeats sideways. Each summit is a place and a height; `shades` is the lit side, then the shaded. */
function mountainRange(
  { colour }: SpriteSource,
  height: number,
  shades: string,
  summits: readonly (readonly [number, number])[],
): Picture {
  const width = 112;
  return paint(width, height, (x, y) => {
    for (const [place, top] of summits) {
      const east = ((x - place + width * 1.5) % width) - width / 2;
      const down = y - (height - top);
      if (Math.abs(east) * 0.75 + noise(x / 4, place) * 2.5 > down + 1) continue;
      return colour(shades.charAt(east < (noise(y / 3, place) - 0.4) * down * 0.7 ? 0 : 1));
    }
    return y > height - 5 ? colour(shades.charAt(1)) : CLEAR;
  });
}

/** The parts of the Title's picture. */
export function horizonFrames(source: SpriteSource): Frames {
  const puff = (size: number, shades: string): Picture =>
    puffs(source, size, size, shades, [
      [size * 0.55, size * 0.36, size * 0.34],
      [size * 0.7, size * 0.62, size * 0.3],
      [size * 0.34, size * 0.62, size * 0.33],
    ]);
  const far = farVolcano(source);
  return {
    volcano: crop(far, 0, 0, far.width, 40),
    'volcano-foot': crop(far, 0, 40, far.width, 18),
    'range-far': mountainRange(source, 30, 'xL', [
      [34, 16],
      [92, 19],
      [14, 25],
      [62, 30],
    ]),
    'range-near': mountainRange(source, 18, 'sd', [
      [50, 11],
      [104, 12],
      [24, 17],
      [78, 15],
    ]),
    'fume-0': puff(10, 'REG'),
    'fume-1': puff(15, 'UVR'),
    'fume-2': puff(20, 'dUV'),
    'fume-3': puff(25, 'sdU'),
    gloom: blank(1, 1, withAlpha(source.colour('n'), 20)),
  };
}
