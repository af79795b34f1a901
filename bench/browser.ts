// A browser, this game and its baseline, for the benchmarks that need a page.
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { chromiumOptions } from '../scripts/chromium.js';
import { folder, type Site, serve } from '../scripts/site.ts';

export const FRAME_MS = 1000 / 60;
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

export interface BenchBrowser {
  readonly browser: Browser;
  readonly ours: Site;
  /** The same game, built on the whole of Phaser. */
  readonly stock: Site;
  close(): Promise<void>;
}

export interface Tab {
  readonly page: Page;
  readonly cdp: CDPSession;
}

export async function buildAndServe(mode: string): Promise<Site> {
  const outDir = `out/bench/${mode}`;
  await build({ mode, logLevel: 'error', build: { outDir } });
  return serve(folder(outDir));
}

export async function openBenchBrowser(): Promise<BenchBrowser> {
  const [ours, stock] = [await buildAndServe('production'), await buildAndServe('stock')];
  const browser = await chromium.launch(chromiumOptions());
  const close = async (): Promise<void> => {
    await browser.close();
    ours.close();
    stock.close();
  };
  return { browser, ours, stock, close };
}

/** A tab with an empty cache and empty storage. */
export async function newTab({ browser }: BenchBrowser, device: BrowserContextOptions): Promise<Tab> {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  // A stale selector should fail soon.
  page.setDefaultTimeout(20_000);
  return { page, cdp: await page.context().newCDPSession(page) };
}

export async function ready(page: Page): Promise<void> {
  await page.waitForFunction(() => window.ringAndFountain, null, { polling: 100, timeout: 120_000 });
}

export async function openGame(bench: BenchBrowser, device: BrowserContextOptions, address = ''): Promise<Tab> {
  const tab = await newTab(bench, device);
  await tab.page.goto(bench.ours.url + address);
  await ready(tab.page);
  return tab;
}

export async function slowProcessor({ cdp }: Tab, rate = 4): Promise<void> {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
}

export function ms(time: number): string {
  return `${time < 1 ? time.toFixed(2) : time < 100 ? time.toFixed(1) : Math.round(time).toLocaleString('en')} ms`;
}
