// Builds the library and the Playwright page object into dist/library, and their types into dist/types.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { importVite } from './setup.js';

const ENTRIES = ['index', 'playwright'];
/** The entries' public types come from game/api alone. */
const TYPED = [...ENTRIES, 'game/api'];

const { build } = await importVite();
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  // A build for browsers, so that nothing of Node's gets in. It uses nothing of theirs either.
  build: {
    lib: { entry: ENTRIES.map((entry) => `src/${entry}.ts`), formats: ['es'] },
    outDir: 'dist/library',
    target: 'es2022',
    minify: false,
    license: { fileName: 'licences.txt' },
    // The page fetches the campaign on demand, and the library holds it from the start.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
});

rmSync('dist/types', { recursive: true, force: true });
const flags =
  '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --noResolve --rootDir src --outDir dist/types';
const sources = TYPED.map((name) => `src/${name}.ts`);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags.split(' '), ...sources], {
  stdio: 'inherit',
});
for (const file of TYPED.map((name) => `dist/types/${name}.d.ts`)) {
  // Older compilers turn down an import that ends in .ts.
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(".ts';", ".js';"));
}
