// Runs a TypeScript script: `node scripts/run.js FILE [ARG...]`.
// It is bundled first, so it sees `?raw` imports as the game does and runs at the game's speed.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importVite } from './setup.js';

const [script] = process.argv.splice(2, 1);
if (!script) {
  console.error('Usage: node scripts/run.js FILE [ARG...]');
  process.exit(2);
}
const { build } = await importVite();
const cache = resolve('node_modules/.cache');
mkdirSync(cache, { recursive: true });
const outDir = mkdtempSync(join(cache, 'script-'));
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: resolve(script), outDir, rolldownOptions: { output: { entryFileNames: 'main.js' } } },
});
await import(pathToFileURL(join(outDir, 'main.js')).href);
