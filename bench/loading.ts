// How much is fetched, and how soon a poor phone can play.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BenchBrowser, ms, newTab, PHONE, ready, slowProcessor } from './browser.ts';
import { median, type Row } from './row.ts';

const ROUNDS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

interface Load {
  /** The first paint with text in it. */
  readable: number;
  /** The page's code has arrived, and acts on a press. */
  wired: number;
  /** Phaser's first frame. */
  drawn: number;
  /** The first move has been drawn. */
  moved: number;
  bytes: number;
}

/** Runs in the page, ahead of the game. */
function watchLoad(): void {
  const times: Record<string, number> = {};
  const note = (): void => {
    const { wired, ready } = document.documentElement.dataset;
    if (wired) times.wired ??= performance.now();
    if (!ready || times.drawn) return;
    times.drawn = performance.now();
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight', key: 'ArrowRight' }));
    window.dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowRight', key: 'ArrowRight' }));
    requestAnimationFrame(() => Object.assign(window, { times: { ...times, moved: performance.now() } }));
  };
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['data-wired', 'data-ready'] });
}

async function load(bench: BenchBrowser, url: string): Promise<Load> {
  const tab = await newTab(bench, PHONE);
  await tab.cdp.send('Network.enable');
  await tab.cdp.send('Network.emulateNetworkConditions', NETWORK);
  await slowProcessor(tab);
  await tab.page.addInitScript(watchLoad);
  await tab.page.goto(url);
  await ready(tab.page);
  await tab.page.waitForFunction(() => 'times' in window);
  const result = await tab.page.evaluate(() => {
    const fetched = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    return {
      ...(window as unknown as { times: Load }).times,
      readable: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? Number.NaN,
      bytes: (fetched as PerformanceResourceTiming[]).reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    };
  });
  await tab.page.close();
  return result;
}

/** The medians of this game and of the baseline, which take turns. */
async function race(
  bench: BenchBrowser,
  address: string,
): Promise<(figure: keyof Load) => [ours: number, stock: number]> {
  const [ours, stock]: [Load[], Load[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await load(bench, bench.ours.url + address));
    stock.push(await load(bench, bench.stock.url + address));
  }
  return (figure) => [median(ours.map((each) => each[figure])), median(stock.map((each) => each[figure]))];
}

export async function benchLoading(bench: BenchBrowser): Promise<Row[]> {
  const [game, title] = [await race(bench, '?quest=fountain'), await race(bench, '')];
  const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;
  const phaser = gzipSync(readFileSync('node_modules/phaser/dist/phaser.min.js')).length;
  const bytes = Math.max(game('bytes')[0], title('bytes')[0]);
  const ratio = (what: string, ours: number, stock: number, beside: string, most: number): Row => ({
    what,
    ours: `${ms(ours)} (${(ours / stock).toFixed(2)}x)`,
    beside: `${ms(stock)}, ${beside}`,
    target: `${most}x or less`,
    met: ours / stock <= most,
  });
  const [firstFrame, [readable], [wired]] = [title('drawn')[1], title('readable'), title('wired')];
  return [
    {
      what: 'Fetched before the first move, gzipped',
      ours: kB(bytes),
      beside: `${kB(phaser)}, stock Phaser alone`,
      target: '300 kB or less',
      met: bytes <= 300_000,
    },
    ratio('Navigation to the first move, throttled', ...game('moved'), 'on stock Phaser', 0.75),
    ratio('Title readable and holding a press, throttled', readable, firstFrame, 'its first frame', 0.25),
    ratio('Title acting on a press, throttled', Math.max(readable, wired), firstFrame, 'its first frame', 0.25),
  ];
}
