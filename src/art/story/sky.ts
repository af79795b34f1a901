// Skies, light and weather, for the story's pictures.
import { type Colour, oval, paintPixels, rampAt, stand } from '../campaign-map/brush.ts';
import { hash, noise } from '../noise.ts';
import type { Sheet } from './sheet.ts';

/** Bands from the top down to the horizon, which bulge round a light at `lightX`. */
export function sky(sheet: Sheet, ramp: readonly Colour[], lightX = 0): void {
  const height = Math.min(-sheet.top, 125);
  paintPixels(sheet, { ...sheet, bottom: 8 }, (x, y) => {
    const streaks = (noise(x / 46, y / 3.5, 3) - 0.5) * 0.11;
    return rampAt(ramp, 1.08 - Math.hypot((x - lightX) * 0.22, y) / height + streaks, x, y);
  });
}

export function stars(sheet: Sheet, lowest: number): void {
  paintPixels(sheet, { ...sheet, bottom: lowest }, (x, y) => {
    const random = hash(x, y, 1);
    return random < 0.006 && (random < 0.0015 ? 'white' : 'steel');
  });
}

/** Rings of light, brightest in the middle. */
export function glow(sheet: Sheet, colour: Colour, x: number, y: number, radius: number, opacity = 0.09): void {
  for (const share of [1, 0.78, 0.6, 0.45]) {
    const size = Math.round(radius * share);
    oval(sheet, colour, Math.round(x), Math.round(y), size, size, opacity);
  }
}

export function sun(
  sheet: Sheet,
  x: number,
  y: number,
  radius: number,
  [rim, middle]: readonly [Colour, Colour],
): void {
  glow(sheet, rim, x, y, radius * 3, 0.13);
  oval(sheet, rim, x, y, radius, radius);
  oval(sheet, middle, x, y, radius - 2, radius - 2);
}

/** Beams that fan out from a point, over the whole sheet. */
export function beams(sheet: Sheet, colour: Colour, fromX: number, fromY: number, opacity: number): void {
  for (const reach of [90, 150, 240]) {
    const isLit = (x: number, y: number): boolean =>
      Math.sin(Math.atan2(y - fromY, x - fromX) * 13) > 0.25 && Math.hypot(x - fromX, y - fromY) < reach;
    paintPixels(sheet, sheet, (x, y) => isLit(x, y) && colour, opacity / 3);
  }
}

/** A bank of cloud round the height `middle`. Its ramp runs from its top to its underside. */
export function clouds(sheet: Sheet, ramp: readonly Colour[], middle: number, depth: number, cover: number): void {
  const thickness = (x: number, y: number): number =>
    noise(x / 34, y / 8, middle) * 0.7 + noise(x / 9, y / 4, 2) * 0.3 + cover - 1 - ((y - middle) / depth) ** 2 * 0.5;
  paintPixels(sheet, { ...sheet, top: middle - 2 * depth, bottom: middle + 2 * depth }, (x, y) => {
    const level = 0.5 + (thickness(x, y - 2) - thickness(x, y + 2)) * 1.7;
    return thickness(x, y) > 0 && rampAt(ramp, level, x, y);
  });
}

/** Specks that drift by so many pixels a second: snow, sparks or petals. */
export function specks(
  sheet: Sheet,
  time: number,
  colours: readonly Colour[],
  [across, down]: readonly [number, number],
  spacing: number,
): void {
  const [width, height] = [sheet.right - sheet.left, sheet.bottom - sheet.top];
  const wrap = (value: number, size: number): number => Math.floor(((value % size) + size) % size);
  for (let speck = 0; speck < (width * height) / spacing ** 2; speck++) {
    const pace = (0.5 + hash(speck, 3)) * time;
    const x = wrap(hash(speck, 1) * width + across * pace + Math.sin(pace * 2 + speck) * 2, width);
    const y = wrap(hash(speck, 2) * height + down * pace, height);
    sheet.fill(colours[speck % colours.length] as Colour, sheet.left + x, sheet.top + y, speck % 5 ? 1 : 2, 1);
  }
}

export function mist(sheet: Sheet, time: number, heights: readonly number[]): void {
  const width = sheet.right - sheet.left + 60;
  for (let wisp = 0; wisp < width / 22; wisp++) {
    const x = sheet.left - 30 + ((hash(wisp, 4) * width + time * (2 + (wisp % 3))) % width);
    stand(sheet, 'mist', x, heights[wisp % heights.length] as number);
  }
}

/** A few birds, flying to the right from a point. */
export function birds(sheet: Sheet, time: number, colour: Colour, fromX: number, fromY: number): void {
  for (let bird = 0; bird < 5; bird++) {
    const [x, y] = [
      Math.round(fromX + hash(bird, 5) * 40 + time * 3),
      Math.round(fromY + hash(bird, 6) * 18 - time / 2),
    ];
    const lift = Math.floor(time * 4 + bird) % 2;
    sheet.fill(colour, x - 1, y, 3, 1);
    sheet.fill(colour, x, y + 1);
    for (const side of [-3, 2]) sheet.fill(colour, x + side, y - lift, 2, 1);
  }
}

/** Covers the whole picture, even while it shakes. */
export function wash(sheet: Sheet, colour: Colour, opacity: number): void {
  const { left, top, right, bottom } = sheet;
  if (opacity > 0) sheet.fill(colour, left - 4, top - 4, right - left + 8, bottom - top + 8, opacity);
}
