import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SITE } from '../scripts/site.ts';
import { openEditor } from './editor-page.ts';
import { expect, stopClock, test } from './harness.ts';

for (const address of ['', '?quest=fountain']) {
  test(`all that "${address}" fetches before the first move is 238 kB or less, gzipped`, async ({ game, page }) => {
    const paths = new Set(['/icon.png', '/manifest.webmanifest']);
    page.on('request', (request) => request.url().startsWith('http') && paths.add(new URL(request.url()).pathname));
    await game.open(address);
    await page.evaluate(() => document.fonts.ready);
    const sizes = [...paths].map((path) => gzipSync(readFileSync(SITE + path.replace(/\/$/, '/index.html'))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(238_000);
    expect([...paths].filter((path) => /editor|worker|campaign/.test(path))).toEqual([]);
  });
}

test('no frame is drawn from 12 s after the last input, nor in a hidden tab', async ({ game, page }) => {
  await page.clock.install();
  await game.open('?quest=middle-earth&seed=shire');
  await stopClock(page);
  const framesIn = async (ms) => {
    const before = await game.call('frames');
    await page.clock.runFor(ms);
    return (await game.call('frames')) - before;
  };
  await game.press('d');
  expect(await framesIn(12_000)).toBeGreaterThan(10);
  expect(await framesIn(60_000)).toBe(0);

  await game.press('d');
  expect(await framesIn(50), 'a key wakes it').toBeGreaterThan(0);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await framesIn(5000)).toBe(0);
  await game.act(['s']);
});

test('no frame is drawn behind the editor, and the Title moves again after it', async ({ page }) => {
  await page.clock.install();
  const editor = await openEditor(page);
  await stopClock(page);
  const framesIn = async (ms) => {
    const before = await page.evaluate(() => window.ringAndFountain.frames());
    await page.clock.runFor(ms);
    return (await page.evaluate(() => window.ringAndFountain.frames())) - before;
  };
  await page.clock.runFor(1000);
  await editor.map.press('k');
  expect(await framesIn(2000)).toBe(0);
  await editor.button('Menu').click();
  await editor.button('Leave the editor').click();
  expect(await framesIn(2000)).toBeGreaterThan(5);
});
