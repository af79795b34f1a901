import { expect, FIELD, PHONE, stopClock, test, workedGame } from './harness.ts';

const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];

/** What is wrong with the layout: scroll bars, and buttons that are too small or out of sight. */
const layoutFaults = (page) =>
  page.evaluate(() => {
    const scrolling = [...document.querySelectorAll('html, main, #control-panel')].filter(
      (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1,
    );
    const poor = [...document.querySelectorAll('button:not(#board *)')].filter((button) => {
      const { width, height, left, top, right, bottom } = button.getBoundingClientRect();
      return (
        width > 0 &&
        (width < 43.9 || height < 43.9 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      );
    });
    return [...scrolling, ...poor].map(
      (each) => `${innerWidth}x${innerHeight} ${each.id || each.ariaLabel || each.textContent}`,
    );
  });

async function expectWholeBoard(game) {
  const { grid } = await game.settle();
  for (const [row, col] of [
    [1, 1],
    [1, grid[0].length],
    [grid.length, 1],
    [grid.length, grid[0].length],
  ]) {
    expect(await game.call('squareCenter', row, col)).not.toBeNull();
  }
  expect(await layoutFaults(game.page)).toEqual([]);
}

test('Title, World, GameOver and a replay fit every size', async ({ game, page }) => {
  const everySize = async (check) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await check();
    }
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open();
  await everySize(async () => expect(await layoutFaults(page)).toEqual([]));
  await game.start('fountain');
  await everySize(() => expectWholeBoard(game));
  await game.start('middle-earth', 'nazgul0');
  await everySize(() => expectWholeBoard(game));
  await game.act(workedGame('Frodo is caught by the nazgul').moves);
  await expect(game.button(/Was it luck/)).toBeVisible();
  await everySize(() => expectWholeBoard(game));
  await game.choose(/Was it luck/, /^Watch/);
  await everySize(() => expectWholeBoard(game));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('ten rotations, and a page shrunk to nothing and back, leave the board fitted', async ({ game, page }) => {
    await game.open('?quest=middle-earth');
    for (let turn = 1; turn <= 10; turn++) {
      await page.setViewportSize(turn % 2 ? { width: 844, height: 390 } : PHONE.viewport);
      await expectWholeBoard(game);
      await expect(page.locator('#overview')).toBeVisible({ visible: turn % 2 === 0 });
    }
    expect((await page.locator('#overview').boundingBox()).width).toBe(390);
    for (const style of ['width:0;height:0', 'display:none', '']) {
      await page.evaluate((css) => document.body.setAttribute('style', css), style);
      await game.settle();
    }
    await expectWholeBoard(game);
  });
});

for (const canvas of ['fixed', 'absolute']) {
  test(`in a scrolled page whose canvas is ${canvas}, the board stays in its room and takes clicks`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.start(FIELD);
    await page.addStyleTag({
      content: `html{overflow:auto} body{position:relative;height:130vh} #canvas{position:${canvas}}`,
    });
    await game.settle();
    const before = await game.call('squareCenter', 4, 5);
    await page.evaluate(() => window.scrollTo(0, 100));
    const after = await game.call('squareCenter', 4, 5);
    // The camera moves by whole art pixels.
    expect(Math.hypot(after.x - before.x, after.y - (before.y - 100))).toBeLessThan(6);
    await page.mouse.click(after.x, after.y);
    expect((await game.settle()).hero).toMatchObject({ row: 4, col: 5 });
  });
}

test('with reduced motion a turn is one still frame', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await game.open('?quest=middle-earth');
  await stopClock(page);
  const frames = await game.call('frames');
  const { grid } = await game.call('act', 'cheat-win');
  expect(await game.call('drawn')).toEqual(grid);
  await page.clock.runFor(3000);
  expect((await game.call('frames')) - frames).toBeLessThanOrEqual(2);
});

test('a 128 x 128 quest with 64 monsters opens and plays', async ({ game }) => {
  const rows = Array.from({ length: 128 }, (_, row) =>
    (row >= 64 ? `${'~'.repeat(100)}${'OW'[row % 2]}` : '').padEnd(128, '.'),
  );
  await game.start([`H${'u'.repeat(126)}D`, ...rows.slice(1)].join('\n'));
  expect(await game.act(Array(40).fill('e'))).toMatchObject({ turn: 40, status: 'playing' });
  expect(await game.call('squareCenter', 128, 128)).not.toBeNull();
});

test('after 100 restarts one press is one turn, and the heap is flat', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.start(FIELD);
  const cdp = await page.context().newCDPSession(page);
  const restart = async (times) => {
    await page.evaluate(async (n) => {
      for (let round = 0; round < n; round++) {
        window.ringAndFountain.act('quit');
        await window.ringAndFountain.settled();
        document.querySelector('#ending .primary').click();
      }
    }, times);
    await cdp.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await cdp.send('Memory.getDOMCounters');
    return { heap: (await cdp.send('Runtime.getHeapUsage')).usedSize, listeners: jsEventListeners };
  };
  const before = await restart(20);
  await restart(100);
  // Cancelled questions to the solver hold their panels until the worker has come to them.
  await expect.poll(async () => (await restart(0)).listeners).toBeLessThan(before.listeners + 20);
  expect((await restart(0)).heap / before.heap).toBeLessThan(1.15);
  await game.press('d');
  expect(await game.settle()).toMatchObject({ turn: 1 });
});

test("the page follows the device's wish for less motion when it changes in the middle of play", async ({
  game,
  page,
}) => {
  await game.start(FIELD);
  await page.evaluate(() => {
    const everyFrame = () => requestAnimationFrame(everyFrame) && window.ringAndFountain.act('wait');
    everyFrame();
  });
  for (const [reducedMotion, motion] of [
    ['reduce', 'reduced'],
    ['no-preference', 'full'],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await expect(page.locator('html')).toHaveAttribute('data-motion', motion);
  }
});
