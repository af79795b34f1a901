// The second half of `npm run atlas`: the icons, and the previews in out/art.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ATLAS_PATH } from './build.ts';
import { icons } from './icons.ts';
import { greyscale } from './picture.ts';
import { decode, encodeSmall, encodeTrueColour } from './png.ts';
import { previews } from './previews.ts';
import { readSprites } from './sprite-source.ts';

const atlas = decode(readFileSync(ATLAS_PATH));
for (const [name, picture] of Object.entries(icons(readSprites(), atlas))) {
  writeFileSync(`assets/${name}.png`, encodeSmall(picture));
}
mkdirSync('out/art', { recursive: true });
for (const [name, picture] of Object.entries(previews(atlas))) {
  writeFileSync(`out/art/${name}.png`, encodeTrueColour(picture));
  writeFileSync(`out/art/${name}-grey.png`, encodeTrueColour(greyscale(picture)));
}
console.log('Icons are in assets/public, crests in assets/crests, and previews in out/art.');
