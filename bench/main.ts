// `npm run bench [-- NAME...] [--maps FOLDER]`: measures the game beside its baselines, and prints a Markdown table.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type BenchBrowser, openBenchBrowser } from './browser.ts';
import { benchColdHints } from './cold-hints.ts';
import { benchEditor } from './editor.ts';
import { benchEngine } from './engine.ts';
import { benchFrames } from './frames.ts';
import { benchGenerate } from './generate.ts';
import { benchHints } from './hints.ts';
import { benchIdle } from './idle.ts';
import { benchLibrary } from './library.ts';
import { benchLoading } from './loading.ts';
import { benchLongPlay } from './long-play.ts';
import { benchOdds } from './odds.ts';
import { benchRenderers } from './renderers.ts';
import { benchRestarts } from './restarts.ts';
import { benchRoutes } from './routes.ts';
import type { Row } from './row.ts';
import { benchSolve } from './solve.ts';
import { benchVerdicts } from './verdicts.ts';

const { values, positionals } = parseArgs({ options: { maps: { type: 'string' } }, allowPositionals: true });

let browser: BenchBrowser | undefined;
const inBrowser = (bench: (opened: BenchBrowser) => Promise<Row[]>) => async (): Promise<Row[]> => {
  browser ??= await openBenchBrowser();
  return bench(browser);
};

const BENCHES: Readonly<Record<string, () => Promise<Row[]>>> = {
  engine: benchEngine,
  library: benchLibrary,
  routes: () => benchRoutes(values.maps),
  solve: benchSolve,
  odds: benchOdds,
  hints: benchHints,
  verdicts: benchVerdicts,
  generate: benchGenerate,
  loading: inBrowser(benchLoading),
  frames: inBrowser(benchFrames),
  editor: inBrowser(benchEditor),
  'cold-hints': inBrowser(benchColdHints),
  renderers: inBrowser(benchRenderers),
  idle: inBrowser(benchIdle),
  'long-play': inBrowser(benchLongPlay),
  restarts: inBrowser(benchRestarts),
};

const unknown = positionals.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHES).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| What | This game | Beside | Target | Met |\n|---|---|---|---|---|');
const costs: string[] = [];
for (const [name, bench] of Object.entries(BENCHES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const began = performance.now();
  // One that breaks must not cost the figures of those after it.
  const rows = await bench().catch((error: unknown): Row[] => {
    console.error(error);
    return [{ what: name, ours: 'did not run', beside: '', met: false }];
  });
  for (const { what, ours, beside, target = '', met } of rows) {
    console.log(`| ${what} | ${ours} | ${beside} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
    if (met === false) process.exitCode = 1;
  }
  for (const context of browser?.browser.contexts() ?? []) await context.close();
  costs.push(`${name} ${Math.round((performance.now() - began) / 1000)} s`);
}
console.log(`\nTime taken: ${costs.join(', ')}.`);
await browser?.close();
