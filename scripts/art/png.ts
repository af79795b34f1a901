import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
// The package's main entry works only in a browser.
import { initSync, optimise } from '@jsquash/oxipng/codec/pkg/squoosh_oxipng.js';
import { PNG } from 'pngjs';
import { type Picture, paint } from './picture.ts';

const OXIPNG_WASM = '@jsquash/oxipng/codec/pkg/squoosh_oxipng_bg.wasm';
/** Higher levels are slower, and make these pictures no smaller. */
const OXIPNG_LEVEL = 4;

/** Quick to write, for previews. */
export function encodeTrueColour({ width, height, pixels }: Picture): Buffer {
  const png = new PNG({ width, height });
  pixels.forEach((colour, at) => {
    png.data.writeUInt32BE(colour, at * 4);
  });
  return PNG.sync.write(png, { filterType: 2, deflateLevel: 3, deflateStrategy: 0 });
}

/** The same pixels in as few bytes as Oxipng can manage, for the pictures that the site serves. */
export function encodeSmall(picture: Picture): Uint8Array {
  initSync(readFileSync(createRequire(import.meta.url).resolve(OXIPNG_WASM)));
  return optimise(encodeTrueColour(picture), OXIPNG_LEVEL, false, false);
}

export function decode(bytes: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(bytes);
  return paint(width, height, (x, y) => data.readUInt32BE((y * width + x) * 4));
}
