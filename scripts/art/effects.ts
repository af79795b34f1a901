import { hash } from '../../src/art/noise.ts';
import { blank, CLEAR, type Colour, draw, type Picture, paint, times, withAlpha } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';

export type Puff = readonly [x: number, y: number, radius: number];

/** Round puffs, later ones in front, each lit from the upper left. `shades` is its light, middle and dark colour. */
export function puffs(
  { colour }: SpriteSource,
  width: number,
  height: number,
  shades: string,
  all: readonly Puff[],
): Picture {
  return paint(width, height, (x, y) => {
    const within = ([cx, cy, radius]: Puff, shift: number): boolean =>
      Math.hypot(x + 0.5 - cx + shift * radius, y + 0.5 - cy + shift * radius) < radius;
    const puff = all.findLast((each) => within(each, 0));
    if (!puff) return CLEAR;
    return colour(shades.charAt(!within(puff, 0.25) ? 2 : within(puff, -0.25) ? 1 : 0));
  });
}

/** Puffs flying apart from the middle of a square frame. */
export function blast(source: SpriteSource, size: number, shades: string, reach: number, radius: number): Picture {
  const ring = times(7, (at): Puff => {
    const angle = at * 0.9 + 0.4;
    return [
      size / 2 + Math.cos(angle) * reach,
      size / 2 + Math.sin(angle) * reach,
      radius * (0.75 + hash(at, 1) * 0.35),
    ];
  });
  return puffs(source, size, size, shades, reach < radius * 1.6 ? [...ring, [size / 2, size / 2, radius]] : ring);
}

/** A column of smoke that leans east and thins as it climbs. Over `frames`, each puff rises to the next one's place. */
export function plume(source: SpriteSource, width: number, height: number, frames: number): Picture[] {
  const count = 5;
  return times(frames, (frame) => {
    const picture = blank(width, height);
    for (let at = count - 1; at >= 0; at--) {
      const age = (at + frame / frames) / count;
      const radius = width * 0.21 * Math.min(0.3 + age * 1.3, (1 - age) * 4, 1);
      const x = width / 2 + age * age * width * 0.3 + Math.sin(age * 9) * width * 0.05;
      const shades = age < 0.15 ? 'YGE' : age < 0.35 ? 'uuE' : 'otd';
      draw(picture, puffs(source, width, height, shades, [[x, height * (0.93 - age * 0.88), radius]]));
    }
    return picture;
  });
}

/** A pool of light in flat rings, strongest in the middle. */
export function glow(light: Colour, width: number, height: number, rings: number, step: number): Picture {
  return paint(width, height, (x, y) => {
    const out = Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) * 2;
    return withAlpha(light, Math.max(0, Math.ceil((1 - out) * rings)) * step);
  });
}

/** The fountain with its jet and four falling streams, whose glints run down them. */
export function fountainFrame({ colour, sprite }: SpriteSource, frame: number): Picture {
  const basin = sprite('_fountain');
  const picture = draw(blank(basin.width, basin.height), basin);
  const drawDrop = (x: number, y: number, along: number): void => {
    const drop = blank(1, 1, colour('wFCF'.charAt((along + 4 - frame) % 4)));
    for (const side of [x, basin.width - 1 - x]) draw(picture, drop, side, y);
  };
  const streams = [
    'b6 b5 b4 b3 b2 b1 a0 90 81 71 62 53 54 45 46 47 39 3b 3d',
    '6a 6b 5c 5d 5e 5f 5g 5h 5i 6j',
    'a3 93 84 85 77',
  ];
  for (const stream of streams) {
    stream.split(' ').forEach(([x = '', y = ''], along) => {
      drawDrop(Number.parseInt(x, 36), Number.parseInt(y, 36), along);
    });
  }
  drawDrop(7 + frame, 19 + (frame >> 1), frame);
  return picture;
}

/** A sunburst that fades outward in steps. Its mirror image has beams where this has gaps. */
export function rays(colour: Colour, side: number, beams: number): Picture {
  return paint(side, side, (x, y) => {
    const [east, south] = [x + 0.5 - side / 2, y + 0.5 - side / 2];
    const near = Math.ceil(4 * (1 - Math.hypot(east, south) / (side / 2)));
    const lit = Math.sin(Math.atan2(east, south) * beams) > 0;
    return withAlpha(colour, 28 * Math.max(0, lit ? near : near - 2));
  });
}

export function disc(colour: Colour, side: number): Picture {
  return paint(side, side, (x, y) => (Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) < side / 2 ? colour : CLEAR));
}

/** A fire to stand behind someone: round at the foot, with tongues that differ from frame to frame. */
export function flames({ colour }: SpriteSource, width: number, height: number, frame: number): Picture {
  return paint(width, height, (x, y) => {
    const out = Math.abs(x + 0.5 - width / 2) / (width / 2);
    const tongue = Math.abs(((x + frame * 2) % 6) - 3) * 2;
    const depth = Math.min(y - out ** 2 * 12 - tongue, (height - y - out ** 3 * 12) * 2);
    return depth < 0 ? CLEAR : colour(depth < 3 ? 'R' : 'E');
  });
}
