// Things too large for the atlas, painted pixel by pixel: mountains, hills, towers and a great tree.
import { type Bounds, type Brush, type Colour, paintPixels, rampAt } from '../campaign-map/brush.ts';
import { hash, noise } from '../noise.ts';

/** Every ramp here runs from shadow to light. */
type Ramp = readonly Colour[];

export const OLD_STONE: Ramp = ['night', 'slate', 'steel', 'stone', 'mist', 'white'];
export const COLD_ROCK: Ramp = ['night', 'dusk', 'slate', 'steel'];
export const SNOW: Ramp = ['steel', 'stone', 'mist', 'white'];

export interface Mountain {
  readonly x: number;
  readonly base: number;
  readonly height: number;
  /** Half the width of its base. */
  readonly half: number;
  readonly rock: Ramp;
  readonly snow?: Ramp;
  /** The height at which its top is missing, and how ragged that edge is. */
  readonly crater?: readonly [height: number, ragged: number];
}

export function mountain(brush: Brush, { x: middle, base, height, half, rock, snow, crater }: Mountain): void {
  const heightAt = (x: number): number => {
    const crags = (noise(x / 9, 0, height) - 0.5) * 0.1 + (noise(x / 3, 1, height) - 0.5) * 0.035;
    const whole = height * (Math.max(1 - Math.abs(x - middle) / half, 0) ** 1.25 + crags);
    return crater ? Math.min(whole, crater[0] + (noise(x / 5, 2) - 0.5) * crater[1]) : whole;
  };
  const bounds = { left: middle - half, right: middle + half, top: base - height * 1.1, bottom: base };
  paintPixels(brush, bounds, (x, y) => {
    if (base - y > heightAt(x)) return undefined;
    const depth = 1 - (base - y) / height;
    // Gullies fan out from the top, so they follow the bearing from there.
    const bearing = (x - middle + (noise(y / 5, x / 30, 4) - 0.5) * 7) / (half * (depth + 0.12));
    const gully = noise(bearing * 8, y / 26, height) - 0.5 + (noise(x / 2.5, y / 3, 5) - 0.5) * 0.22;
    const light = 0.5 + (bearing < 0 ? 0.2 : -0.22) + gully * 0.7;
    const snowy = snow && depth < 0.5 + (noise(bearing * 11, y / 11, 6) - 0.5) * 0.75;
    return rampAt(snowy ? snow : rock, light, x, y, 0.12);
  });
}

/** Land up to a skyline, lit along its edge. */
export function hill(brush: Brush, bounds: Bounds, ramp: Ramp, skyline: (x: number) => number, lit = 14): void {
  paintPixels(brush, bounds, (x, y) => {
    const depth = y - skyline(x);
    return depth >= 0 && rampAt(ramp, 1 - (depth / lit) ** 0.6 + (noise(x / 7, y / 2, 7) - 0.5) * 0.3, x, y);
  });
}

export interface Tower {
  readonly x: number;
  readonly base: number;
  readonly width: number;
  readonly height: number;
  readonly stone: Ramp;
  /** How far its broken top slopes down to the right, or if negative to the left. With 0 it has battlements. */
  readonly broken: number;
}

/** A tower of stone blocks, or if it is wide a wall. */
export function tower(brush: Brush, { x: middle, base, width, height, stone, broken }: Tower): void {
  const [left, top] = [Math.round(middle - width / 2), base - height];
  const topAt = (across: number): number => {
    if (!broken) return across % 6 < 4 ? 0 : 3;
    const block = Math.floor(across / 3);
    const share = broken > 0 ? (block * 3) / width : 1 - (block * 3) / width;
    return 3 * Math.round((share ** 1.5 * Math.abs(broken) + noise(block / 2, height) * 8) / 3);
  };
  paintPixels(brush, { left, right: left + width, top, bottom: base }, (x, y) => {
    const [across, down] = [x - left, y - top];
    if (down < topAt(across)) return undefined;
    if (down === topAt(across)) return stone.at(-1);
    const [fromMiddle, storey] = [Math.abs(across - width / 2 + 0.5), down % 18];
    const isWindow = width < 34 && down > topAt(across) + 3 && y < base - 4 && storey > 10 && storey < 17;
    if (across === width - 1 || (isWindow && fromMiddle < (storey === 11 ? 1 : 2))) return stone[0];
    const course = Math.floor(down / 3);
    const along = across + (course % 2) * 3;
    const joint = (down % 3 === 0 || along % 6 === 0) && noise(x / 5, y / 5, 8) > 0.42;
    const round = width < 34 ? 0.98 - (across / width) * 0.72 : 0.66 - (down / height) * 0.2;
    return rampAt(stone, round + (hash(Math.floor(along / 6), course) - 0.5) * 0.16 - (joint ? 0.2 : 0), x, y, 0);
  });
}

/** A great oak, as clumps of leaves that are each lit from the upper left. */
export function greatTree(brush: Brush, middle: number, base: number, leaves: Ramp): void {
  paintPixels(brush, { left: middle - 12, right: middle + 12, top: base - 26, bottom: base }, (x, y) => {
    const half = 2.5 + ((y - base + 11) / 8) ** 2 * (y > base - 11 ? 2 : 1.4);
    const across = (x - middle) / half;
    return (
      Math.abs(across) < 1 && rampAt(['umber', 'bark', 'wood'], 0.45 - across / 2 + (hash(x, y >> 2) - 0.5) / 3, x, y)
    );
  });
  for (let clump = 0; clump < 26; clump++) {
    const [angle, far] = [clump * 2.4, Math.sqrt(1 - clump / 26)];
    const [atX, atY] = [middle + Math.cos(angle) * far * 23, base - 33 + Math.sin(angle) * far * 11];
    paintPixels(brush, { left: atX - 10, right: atX + 10, top: atY - 9, bottom: atY + 9 }, (x, y) => {
      const rough = hash(x >> 1, y >> 1, 9) - 0.5;
      const light = 0.55 - (x - atX) / 34 - (y - atY) / 17 - (y - base + 33) / 60 - (x - middle) / 150 + rough * 0.22;
      return Math.hypot(x - atX, (y - atY) * 1.25) < 8 + rough * 2.5 && rampAt(leaves, light, x, y, 0);
    });
  }
}
