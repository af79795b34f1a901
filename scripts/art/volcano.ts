import { noise } from '../../src/art/noise.ts';
import { blank, CLEAR, draw, outline, type Picture, paint } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';

interface Cone {
  readonly width: number;
  readonly height: number;
  /** Half the width of the summit. */
  readonly crater: number;
  /** The rock's colours, lightest first. */
  readonly shades: string;
  /** Where each stream of lava runs, from -1 in the west to 1 in the east, and how far down. */
  readonly streams: readonly (readonly [course: number, length: number])[];
}

/** A hollow-sided cone with lava running down its gullies. A larger `flow` widens the streams. */
function cone({ colour }: SpriteSource, { width, height, crater, shades, streams }: Cone, flow: number): Picture {
  return paint(width, height, (x, y) => {
    const down = y / height;
    const slope = (width / 2 - crater - 3) * (down * 0.45 + down ** 3 * 0.55);
    const reach = crater + slope + noise(y / 3, x < width / 2 ? 0 : 9) * 2.5;
    const across = (x + 0.5 - width / 2) / reach;
    const rim = 1 + noise(x / 2, 4) * 2 - Math.abs(across);
    if (Math.abs(across) > 1 || y < rim) return CLEAR;
    if (y < rim + 3.5 && Math.abs(across) < 0.8) return colour(y < rim + 1 ? 'Y' : y < rim + 2.2 ? 'G' : 'E');
    for (const [at, [course, length]] of streams.entries()) {
      const off = Math.abs((across - course) * reach + (noise(y / 5, at, 5) - 0.5) * (2 + y / 4));
      const heat = (1 - y / length) * 1.3 + flow - off;
      if (y < length && heat > -0.8) return colour(heat > 1 ? 'G' : heat > 0.3 ? 'E' : heat > -0.2 ? 'R' : 'V');
    }
    const light = noise(across * Math.sqrt(width) * 0.62 + noise(y / 4, 2) * 0.8, down * 2, 7) - across * 0.7;
    return colour(shades.charAt(light > 0.9 ? 0 : light > 0.55 ? 1 : light > 0.1 ? 2 : 3));
  });
}

/** Mount Doom on the Title's horizon. */
export function farVolcano(source: SpriteSource): Picture {
  const streams = [
    [-0.5, 30],
    [0.02, 54],
    [0.5, 40],
  ] as const;
  return cone(source, { width: 126, height: 58, crater: 8, shades: 'Ldnk', streams }, 0.6);
}

/** Mount Doom on the board. Its base curves back from the gate, to leave the squares on either side open. */
export function nearVolcano(source: SpriteSource, flow: number): Picture {
  const [width, height] = [42, 28];
  const streams = [
    [-0.55, 21],
    [0.1, 10],
    [0.62, 19],
  ] as const;
  const whole = cone(source, { width, height: height - 2, crater: 4, shades: 'ucUn', streams }, flow);
  const bottomEdge = (x: number): number => height - 3 - ((x + 0.5 - width / 2) / 8) ** 2 - noise(x / 2, 3) * 2;
  const body = paint(width, height - 2, (x, y) =>
    y < bottomEdge(x) ? (whole.pixels[y * width + x] as number) : CLEAR,
  );
  const gate = source.sprite('_doom-gate');
  const picture = outline(draw(blank(width, height), body), source.colour('k'));
  return draw(picture, gate, (width - gate.width) / 2, height - gate.height);
}
