// How the Ring and its pieces look.
import { expect, stopClock, test } from './harness.ts';

/** Runs in the page: the share of the canvas that is green, and how many shades it has. */
function readCanvas() {
  const canvas = document.querySelector('#canvas canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const shades = new Set();
  let green = 0;
  for (let at = 0; at < data.length; at += 4) {
    shades.add(data[at + 1]);
    if (data[at + 1] > Math.max(data[at], data[at + 2]) + 30) green++;
  }
  return { green: green / (data.length / 4), shades: shades.size };
}

test('the Ring drains the colour and not the picture, and undo brings it back', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.start(`ring: 1\nlook: shire\nH..T..u>\n${'........\n'.repeat(5)}`);
  await game.settle();
  const before = await page.evaluate(readCanvas);
  expect(before.green).toBeGreaterThan(0.3);
  await game.act(['ring']);
  const drained = await page.evaluate(readCanvas);
  expect(drained.green).toBe(0);
  expect(drained.shades).toBeGreaterThan(before.shades / 2);
  await game.press('Backspace');
  await game.settle();
  expect(await page.evaluate(readCanvas)).toEqual(before);
});

test('a turn is drawn to its end though one slow frame passes all its events', async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await stopClock(page);
  for (const quest of ['>Hov..vWW', '[Upper]\nHX#>\n[Lower]\nX..vW']) {
    await game.start(quest);
    const { grid } = await game.call('act', 'e');
    for (let frame = 0; frame < 5; frame++) await page.clock.fastForward(1500);
    expect(await game.call('drawn')).toEqual(grid);
    await game.press('Backspace');
    await page.clock.fastForward(100);
    expect(await game.call('drawn'), 'what fell is back').toEqual((await game.snapshot()).grid);
  }
});
