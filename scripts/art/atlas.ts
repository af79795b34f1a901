// `npm run atlas`: builds the atlas and its modules from assets/sprites, then the icons and the previews.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { ATLAS_PATH, build } from './build.ts';
import { deflate } from './deflate.ts';
import { encodeIndexed } from './png.ts';
import { readSource } from './source.ts';

const { atlas, modules } = build(readSource());
const png = encodeIndexed(atlas, deflate);
writeFileSync(ATLAS_PATH, png);
for (const [path, text] of Object.entries(modules)) writeFileSync(path, text);
console.log(`${ATLAS_PATH}: ${atlas.width} x ${atlas.height}, ${png.length} bytes`);

// The rest is drawn through src/art, so it must be bundled after the modules above are written.
execFileSync(process.execPath, ['scripts/run.js', 'scripts/art/publish.ts'], { stdio: 'inherit' });
