// Screenshots of a step in progress, device pixel by device pixel.
import { PNG } from 'pngjs';
import { PALETTE } from '../src/art/palette.ts';
import { expect, PHONE, stopClock, test } from './harness.ts';

/** Opens an empty field with the hero in the middle. Gives where the hero is, and the device pixels to an art pixel. */
async function openMeadow(page, rows, cols) {
  const [row, col] = [rows >> 1, cols >> 1];
  const line = (_, index) => (index === row - 1 ? `>${'H'.padStart(col - 1, '.')}` : '').padEnd(cols, '.');
  const text = `[Meadow]\nlook: shire\n${Array.from({ length: rows }, line).join('\n')}`;
  return page.evaluate(
    async ([text, row, col]) => {
      await window.ringAndFountain.start(text);
      const [here, next] = [col, col + 1].map((each) => window.ringAndFountain.squareCenter(row, each));
      return { here, zoom: Math.round((next.x - here.x) * devicePixelRatio * 100) / 1600 };
    },
    [text, row, col],
  );
}

/** Gives the colour of any device pixel, 40 ms into a step. */
async function shootMidStep(page, capture) {
  await stopClock(page);
  await page.evaluate(() => window.ringAndFountain.act('se'));
  await page.clock.runFor(40);
  const { data, width } = PNG.sync.read(await capture());
  await page.clock.resume();
  return (x, y) => data.readUInt32BE(4 * (y * width + x)) >>> 8;
}

/** In a close-up that scrolls, every art pixel is a block of one colour. */
async function expectWholePixels(page, capture, ratio) {
  const { here, zoom } = await openMeadow(page, 20, 120);
  expect(zoom % 1).toBe(0);
  const at = await shootMidStep(page, capture);
  const box = await page.locator('#board').boundingBox();
  const backdrop = Number.parseInt(PALETTE.ink.slice(1), 16);
  const found = { uneven: 0, seams: 0, colours: new Set() };
  for (let y = Math.ceil((box.y + 24) * ratio); y < (box.y + box.height - 4) * ratio; y++) {
    for (let x = Math.ceil((box.x + 24) * ratio); x < (box.x + box.width - 1) * ratio; x++) {
      found.colours.add(at(x, y));
      if (at(x, y) !== at(x - (x % zoom), y - (y % zoom))) found.uneven++;
      // The hero's outline is the backdrop's colour.
      if (at(x, y) === backdrop && Math.hypot(x / ratio - here.x, y / ratio - here.y) > 45) found.seams++;
    }
  }
  expect(found.colours.size).toBeGreaterThan(5);
  expect(found).toMatchObject({ uneven: 0, seams: 0 });
}

/**
 * The edge between an art pixel and the next, from the green of the device pixels between their middles: how many of
 * those are blends, and how far the edge lies from where it should. Null if the two are much alike.
 */
function edgeAt(greenAt, index, zoom) {
  const [first, last] = [Math.floor((index - 0.5) * zoom), Math.floor((index + 0.5) * zoom)];
  const contrast = greenAt(first) - greenAt(last);
  if (Math.abs(contrast) < 30) return null;
  const shares = Array.from({ length: last - first }, (_, step) => (greenAt(first + step) - greenAt(last)) / contrast);
  return {
    blends: shares.filter((share) => share > 0.05 && share < 0.95).length,
    error: shares.reduce((sum, share) => sum + share, first) - index * zoom,
  };
}

/** At a zoom with a fraction, edges are thin and evenly spaced. Pixels of two widths would be out by half of one. */
async function expectSharpFraction(page, capture, ratio) {
  let meadow = { zoom: 1 };
  for (let cols = 6; meadow.zoom % 1 === 0; cols++) meadow = await openMeadow(page, 6, cols);
  const { here, zoom } = meadow;
  const at = await shootMidStep(page, capture);
  const [heroX, heroY] = [here.x, here.y].map((css) => Math.round((css * ratio) / zoom));
  const near = Array.from({ length: 24 }, (_, index) => index - 8);
  const middle = (index) => Math.floor((index + 0.5) * zoom);
  const green = (x, y) => (at(x, y) >> 8) & 255;
  for (const edgeOf of [
    (along, across) => edgeAt((x) => green(x, middle(heroY + across)), heroX + along, zoom),
    (along, across) => edgeAt((y) => green(middle(heroX + across), y), heroY + along, zoom),
  ]) {
    const edges = near.flatMap((along) => near.map((across) => edgeOf(along, across))).filter(Boolean);
    const errors = edges.map(({ error }) => error);
    expect(edges.length).toBeGreaterThan(30);
    expect(Math.max(...edges.map(({ blends }) => blends))).toBeLessThanOrEqual(2);
    expect(Math.max(...errors) - Math.min(...errors)).toBeLessThan(0.4);
  }
}

// A browser lays a page out differently when it only emulates a ratio, and scripts meet that kind.
for (const [ratio, emulated] of [[1], [1.25], [2], [2.625], [3], [2.625, 'emulated']]) {
  test(`pixels are sharp, even and seamless at ${emulated ?? 'real'} ratio ${ratio}, also in mid-step`, async ({
    playwright,
    launchOptions,
    site,
  }) => {
    const args = [
      ...launchOptions.args,
      `--force-device-scale-factor=${emulated ? 1 : ratio}`,
      '--window-size=416,860',
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    try {
      const page = await browser.newPage({
        ...(emulated ? { ...PHONE, deviceScaleFactor: ratio } : { viewport: null }),
        serviceWorkers: 'block',
      });
      await page.clock.install();
      await page.goto(site.url);
      await page.waitForFunction(() => window.ringAndFountain);
      const cdp = await page.context().newCDPSession(page);
      const capture = async () =>
        emulated ? page.screenshot() : Buffer.from((await cdp.send('Page.captureScreenshot')).data, 'base64');
      await expectWholePixels(page, capture, ratio);
      await expectSharpFraction(page, capture, ratio);
    } finally {
      await browser.close();
    }
  });
}
