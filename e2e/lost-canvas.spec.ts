import { expect, STILL, test } from './harness.ts';

test.use(STILL);

test('the picture comes back after the browser has taken the canvases’ memory', async ({ game, page }) => {
  // No script can make a browser lose a 2D context. The HTML standard says what happens: each canvas is reset, and
  // hears `contextlost`, then `contextrestored` in a task of its own.
  await page.addInitScript(() => {
    const contexts = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (args[0] === '2d') contexts.add(context);
      return context;
    };
    window.loseContexts = async (onPage) => {
      for (const context of [...contexts].filter(({ canvas }) => canvas.isConnected === onPage)) {
        context.canvas.dispatchEvent(new Event('contextlost', { cancelable: true }));
        await new Promise((later) => setTimeout(later));
        context.reset();
        context.canvas.dispatchEvent(new Event('contextrestored'));
      }
    };
  });
  await game.open('?quest=middle-earth&seed=shire');
  await game.act(['e']);
  const picture = () => page.locator('#canvas canvas:visible').evaluate((canvas) => canvas.toDataURL());
  const before = await picture();

  // The cached tiles alone, which show only in the next frame; then the canvas on the page.
  for (const onPage of [false, true]) {
    const frames = await game.call('frames');
    await page.evaluate((onPage) => window.loseContexts(onPage), onPage);
    await expect.poll(() => game.call('frames')).toBeGreaterThan(frames);
    await expect.poll(async () => (await picture()) === before).toBe(true);
  }
});
