// What the game costs while nobody plays it.
import type { Page } from '@playwright/test';
import { type BenchBrowser, DESKTOP, newTab, openGame } from './browser.ts';
import type { Row } from './row.ts';

const WATCH_MS = 8000;

/** Milliseconds of processor time a second, summed over all the browser's processes. */
async function processorUse({ browser }: BenchBrowser, page: Page): Promise<number> {
  const cdp = await browser.newBrowserCDPSession();
  const used = async (): Promise<number> =>
    (await cdp.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await used();
  await page.waitForTimeout(WATCH_MS);
  return (((await used()) - before) * 1e6) / WATCH_MS;
}

/** Stock Phaser's own loop, over a still 30 x 15 tilemap. */
async function stockLoop(bench: BenchBrowser): Promise<number> {
  const { page } = await newTab(bench, DESKTOP);
  await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' });
  await page.evaluate(`new Promise((resolve) => new Phaser.Game({ width: 480, height: 240, zoom: 2, pixelArt: true, scene: { create() {
    const map = this.make.tilemap({ data: Array(15).fill(Array(30).fill(0)), tileWidth: 16, tileHeight: 16 });
    map.createLayer(0, map.addTilesetImage('__MISSING'));
    resolve();
  } } }))`);
  await page.waitForTimeout(2000);
  const use = await processorUse(bench, page);
  await page.close();
  return use;
}

/** Chromium polls for gamepads for as long as a page listens for one, which is why the game takes breaks. */
async function gamepadListener(bench: BenchBrowser): Promise<Row> {
  const { page } = await newTab(bench, DESKTOP);
  await page.evaluate(() => window.addEventListener('gamepadconnected', () => {}));
  await page.waitForTimeout(2000);
  const use = await processorUse(bench, page);
  await page.close();
  return { what: 'A blank page that listens for a gamepad', ours: `${use.toFixed(1)} ms of CPU a second`, beside: '' };
}

export async function benchIdle(bench: BenchBrowser): Promise<Row[]> {
  const stock = await stockLoop(bench);
  const { page } = await openGame(bench, DESKTOP, '?quest=middle-earth&seed=shire');
  const watch = async (what: string): Promise<Row> => {
    const frames = (): Promise<number> => page.evaluate(() => window.ringAndFountain.frames());
    const before = await frames();
    const use = await processorUse(bench, page);
    const drawn = (await frames()) - before;
    return {
      what,
      ours: `${drawn} frames, ${use.toFixed(1)} ms of CPU a second (${((100 * use) / stock).toFixed(1)}%)`,
      beside: `${Math.round(stock)} ms a second, stock Phaser’s loop`,
      target: 'no frames, 2% or less',
      met: drawn === 0 && use <= stock * 0.02,
    };
  };
  await page.keyboard.press('e');
  await page.waitForTimeout(12_000);
  const idle = await watch('Idle, from 12 s after the last input');
  await page.keyboard.press('d');
  // A headless tab cannot be hidden, so the page is told that it is.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.waitForTimeout(1000);
  const hidden = await watch('Hidden, from 1 s after the last input');
  await page.close();
  return [idle, hidden, await gamepadListener(bench)];
}
