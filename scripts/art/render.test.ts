import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TILE } from '../../src/art/frames.ts';
import { CHARS } from '../../src/engine/pieces.ts';
import { LOOKS } from '../../src/engine/quest.ts';
import { ATLAS_PATH } from './build.ts';
import { crop } from './picture.ts';
import { decode } from './png.ts';
import { renderMap } from './render.ts';

const atlas = decode(readFileSync(ATLAS_PATH));

it.each([...LOOKS, 'ascii'])('every piece in the table has a picture of its own in the %s look', (look) => {
  const pictureOf = (char) =>
    crop(renderMap(atlas, ['...', `.${char}.`, '...'], look, 0), TILE, TILE, TILE, TILE).pixels.join();
  // Ground is one of the pieces, so a piece with no picture is caught as its double.
  const groups = new Map();
  for (const char of CHARS) groups.set(pictureOf(char), (groups.get(pictureOf(char)) ?? '') + char);
  expect([...groups.values()]).toEqual(CHARS);
});
