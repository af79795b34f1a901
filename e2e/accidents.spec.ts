// What people do without meaning to: tap twice, press Back, change their minds while something loads.
import { ANIMATED, expect, PHONE_ON_ITS_SIDE, STILL, test } from './harness.ts';

test.use(STILL);

test.describe('on a phone', () => {
  test.use({ ...PHONE_ON_ITS_SIDE, ...ANIMATED });

  test('taps that go on after the last move do not press GameOver’s buttons', async ({ game, page }) => {
    await game.start('@>');
    const { x, y, width, height } = await game.button('East').boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    const cdp = await page.context().newCDPSession(page);
    // The taps carry their own times, so that a slow machine cannot stretch the gaps between them.
    const began = Date.now() / 1000;
    const tap = async (seconds) => {
      for (const [type, touchPoints] of [
        ['touchStart', [point]],
        ['touchEnd', []],
      ]) {
        await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + seconds });
      }
      return game.settle();
    };
    await tap(0);
    expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).matches('#ending button'), point)).toBe(
      true,
    );
    for (const seconds of [0.2, 0.4, 0.6]) expect(await tap(seconds)).toMatchObject({ status: 'won' });
    await expect(game.dialog).toHaveCount(0);
    await expect(page.locator('#toast')).toBeEmpty();
    await game.button('Play again').tap({ position: { x: 4, y: 4 } });
    await expect.poll(() => game.turn()).toBe(0);
  });
});

test('a double click neither closes the dialog that it opens, nor falls through the one that it closes', async ({
  game,
  page,
}) => {
  const cdp = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  // With their own times, so that a slow machine cannot stretch the gap.
  const doubleClick = async (name) => {
    const { x, y, width, height } = await game.button(name).boundingBox();
    timestamp += 1;
    for (const clickCount of [1, 2]) {
      timestamp += 0.1;
      const click = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount, timestamp };
      for (const type of ['mousePressed', 'mouseReleased'])
        await cdp.send('Input.dispatchMouseEvent', { type, ...click });
    }
  };
  await game.open('?quest=middle-earth&seed=shire');
  await doubleClick('Move to…');
  await expect(game.dialog.locator('input').first()).toBeFocused();
  await doubleClick('Close');
  await doubleClick('Cheats');
  await doubleClick('Back');
  await expect(game.dialog).toHaveCount(0);
  expect(await game.settle()).toMatchObject({ turn: 0, refused: null });
  await game.act(['e', 'e']);
  await doubleClick('Undo');
  expect(await game.turn()).toBe(0);
});

test('Back leads from a game and from the editor to the Title, and from the Title to a link’s game', async ({
  game,
  page,
}) => {
  await game.open();
  await game.begin(/^Play The Fountain/);
  await game.act(['e']);
  await page.goBack();
  await game.choose('More', 'Quest editor');
  await expect(page.locator('#editor')).toBeVisible();
  await page.goBack();
  await expect(game.button(/^Continue The Fountain/)).toBeVisible();

  await game.open('?quest=fountain&seed=friend');
  await game.act(['s', 's']);
  await game.choose('Title');
  await page.goBack();
  await expect.poll(() => game.snapshot()).toMatchObject({ seed: 'friend', turn: 2 });
  await game.choose('Title', 'Back to it');
  await game.reload();
  expect(await game.snapshot()).toMatchObject({ seed: 'friend', turn: 2 });
});

test('what loads slowly does not take over a game that was begun later', async ({ game, page }) => {
  const held = [];
  await page.route('**/campaign-*.js', (route) => held.push(route));
  await game.open();
  await game.choose(/^Play The Long Road/);
  await game.begin(/^Play The Fountain/);
  await page.unroute('**/campaign-*.js');
  await Promise.allSettled(held.map((route) => route.continue()));
  await page.evaluate(
    (urls) => Promise.all(urls.map((url) => import(url))),
    held.map((route) => route.request().url()),
  );
  expect(held.length).toBeGreaterThan(0);
  expect(await game.settle()).toMatchObject({ quest: 'fountain' });
});

test('Open a link takes a record, whose replay shares the whole game', async ({ game, page }) => {
  await game.start('fountain');
  await game.act(['e', 'e', 'quit']);
  const record = await game.call('record');
  await game.choose('Menu', 'Title', 'More', 'Open a link');
  await page.getByRole('textbox').fill(record);
  await game.choose('Open');
  await expect.poll(() => game.snapshot()).toMatchObject({ seed: '1', turn: 0 });
  expect(await game.call('record')).toBe(record);
});

test('a tab’s unreadable game is explained and kept', async ({ game, page }) => {
  await game.open('?quest=fountain');
  await page.evaluate(() => sessionStorage.setItem('ring-and-fountain:game:/?quest=fountain', '{"version":7}'));
  await game.reload();
  await expect(game.banner).toContainText('newer version');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":7}');
});
