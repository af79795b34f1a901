// How much is fetched, and how soon a poor phone can play.
import { type BenchBrowser, ms, newTab, PHONE, ready, slowProcessor } from './browser.ts';
import { median, type Row } from './row.ts';

const ROUNDS = 3;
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
    const { times } = window as unknown as { times: Load };
    const fetched = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].filter(
      ({ startTime }) => startTime <= times.drawn,
    );
    return {
      ...times,
      readable: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? Number.NaN,
      bytes: (fetched as PerformanceResourceTiming[]).reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    };
  });
  await tab.page.close();
  return result;
}

export async function benchLoading(bench: BenchBrowser): Promise<Row[]> {
  const [game, stock, title]: [Load[], Load[], Load[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    game.push(await load(bench, `${bench.ours.url}?quest=fountain`));
    stock.push(await load(bench, `${bench.stock.url}?quest=fountain`));
    title.push(await load(bench, bench.ours.url));
  }
  const middle = (loads: Load[], figure: keyof Load): number => median(loads.map((each) => each[figure]));
  const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;
  const bytes = Math.max(middle(game, 'bytes'), middle(title, 'bytes'));
  const [ours, theirs] = [middle(game, 'moved'), middle(stock, 'moved')];
  return [
    {
      what: 'Fetched before the first move, gzipped',
      ours: kB(bytes),
      beside: `${kB(middle(stock, 'bytes'))}, on stock Phaser`,
      target: '250 kB or less',
      met: bytes <= 250_000,
    },
    {
      what: 'Navigation to the first move, throttled',
      ours: `${ms(ours)} (${(ours / theirs).toFixed(2)}x)`,
      beside: `${ms(theirs)}, on stock Phaser`,
      target: '0.55x or less',
      met: ours / theirs <= 0.55,
    },
    // The Title needs no Phaser, so the baseline's is the same page.
    { what: 'The Title is readable, throttled', ours: ms(middle(title, 'readable')), beside: '' },
    { what: 'The Title acts on a press, throttled', ours: ms(middle(title, 'wired')), beside: '' },
  ];
}
