// Builds the site and the command line into dist/: `node scripts/build.js [site|cli]`.
import { appendFileSync, chmodSync, readFileSync } from 'node:fs';
import { importVite, markBuilt } from './setup.js';

const { build } = await importVite();
const only = process.argv[2];

if (only !== 'cli') {
  await build({ logLevel: 'warn' });
  // Vite lists the licences of the code that it bundles, but not of the font.
  const font = readFileSync('node_modules/@fontsource/chakra-petch/LICENSE', 'utf8');
  appendFileSync('dist/site/licences.txt', `\n## Chakra Petch\n\n${font}`);
}
if (only !== 'site') {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // Everything is bundled, so the installed package has no dependencies.
    ssr: { noExternal: true },
    build: { ssr: 'src/cli/main.ts', outDir: 'dist/cli', target: 'node20' },
  });
  chmodSync('dist/cli/main.js', 0o755);
}
if (!only) await import('./build-library.js');
if (!only) markBuilt();
