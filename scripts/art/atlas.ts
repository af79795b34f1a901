// `npm run atlas`: builds the atlas with its sheets and modules, the pixel font and the Title's lettering, then icons and previews.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { ATLAS_PATH, buildAtlas } from './build.ts';
import { buildFont, FONT_PATH, FONT_SOURCE, parseGlyphs } from './font.ts';
import { withLettering } from './lettering.ts';
import { encodeSmall } from './png.ts';
import { sheetPath } from './split.ts';
import { readSprites } from './sprite-source.ts';

const source = readSprites();
const { atlas, sheets, modules } = buildAtlas(source);
const png = encodeSmall(atlas);
writeFileSync(ATLAS_PATH, png);
for (const { sheet, picture } of sheets) writeFileSync(sheetPath(sheet), encodeSmall(picture));
for (const [path, text] of Object.entries(modules)) writeFileSync(path, text);
console.log(`${ATLAS_PATH}: ${atlas.width} x ${atlas.height}, ${png.length} bytes`);
writeFileSync(FONT_PATH, await buildFont(parseGlyphs(readFileSync(FONT_SOURCE, 'utf8'))));
writeFileSync('index.html', withLettering(source, readFileSync('index.html', 'utf8')));

// The rest is drawn through src/art, so it must be bundled after the modules above are written.
execFileSync(process.execPath, ['scripts/run.js', 'scripts/art/write-icons.ts'], { stdio: 'inherit' });
