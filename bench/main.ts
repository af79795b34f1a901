// `npm run bench [-- NAME...] [--maps FOLDER]`: measures the game beside its baselines, and prints a Markdown table.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type BenchBrowser, openBenchBrowser } from './browser.ts';
import { benchEngine } from './engine.ts';
import { benchFrames } from './frames.ts';
import { benchGenerate } from './generate.ts';
import { benchIdle } from './idle.ts';
import { benchLibrary } from './library.ts';
import { benchLoading } from './loading.ts';
import { benchLongPlay } from './long-play.ts';
import { benchOdds } from './odds.ts';
import { benchRenderers } from './renderers.ts';
import { benchRoutes } from './routes.ts';
import type { Row } from './row.ts';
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
  odds: benchOdds,
  verdicts: benchVerdicts,
  generate: benchGenerate,
  loading: inBrowser(benchLoading),
  frames: inBrowser(benchFrames),
  renderers: inBrowser(benchRenderers),
  idle: inBrowser(benchIdle),
  'long-play': inBrowser(benchLongPlay),
};

const unknown = positionals.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHES).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| What | This game | Beside | Target | Met |\n|---|---|---|---|---|');
for (const [name, bench] of Object.entries(BENCHES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for (const { what, ours, beside, target, met } of await bench()) {
    console.log(`| ${what} | ${ours} | ${beside} | ${target} | ${met ? 'yes' : '**no**'} |`);
    if (!met) process.exitCode = 1;
  }
}
await browser?.close();
