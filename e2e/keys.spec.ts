import { ANIMATED, expect, FIELD, STILL, stopClock, test } from './harness.ts';

test.use(STILL);

/** Sends key events as a layout would, and says of each whether the game took it. */
const send = (page, ...strokes) =>
  page.evaluate(
    (all) =>
      all.map((stroke) => {
        const event = (type) => new KeyboardEvent(type, { ...stroke, bubbles: true, cancelable: true });
        const taken = !document.activeElement.dispatchEvent(event('keydown'));
        document.activeElement.dispatchEvent(event('keyup'));
        return taken;
      }),
    strokes,
  );

test('every movement key makes its step, one turn a press, also on a slow processor', async ({ game, page }) => {
  await game.start(FIELD);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.clock.install();
  await stopClock(page);
  const keys = {
    'ArrowRight d Numpad6': [0, 1],
    'ArrowDown s Numpad2': [1, 0],
    'ArrowLeft a Numpad4': [0, -1],
    'ArrowUp w Numpad8': [-1, 0],
    'PageDown c Numpad3': [1, 1],
    'PageUp e Numpad9': [-1, 1],
    'End z Numpad1': [1, -1],
    'Home q Numpad7': [-1, -1],
    'Space x Numpad5': [0, 0],
  };
  let { hero, turn } = await game.snapshot();
  for (const [names, [down, across]] of Object.entries(keys)) {
    await game.press(...names.split(' '));
    hero = { row: hero.row + 3 * down, col: hero.col + 3 * across };
    turn += 3;
    expect(await game.snapshot(), names).toMatchObject({ hero, turn });
  }
});

test('shortcuts stay the browser’s, and other layouts go by position and by label', async ({ game, page }) => {
  await game.start(FIELD);
  const shortcuts = ['ctrlKey', 'metaKey', 'altKey'].map((modifier) => ({ code: 'KeyD', key: 'd', [modifier]: true }));
  expect(await send(page, ...shortcuts)).toEqual([false, false, false]);
  expect(await game.turn()).toBe(0);
  expect(await send(page, { code: 'Space', key: ' ' }, { code: 'ArrowDown', key: 'ArrowDown' })).toEqual([true, true]);
  const azertyZ = { code: 'KeyW', key: 'z' };
  await send(page, azertyZ);
  expect(await game.snapshot()).toMatchObject({ turn: 3, hero: { row: 2, col: 2 } });
  await send(page, { ...azertyZ, ctrlKey: true });
  expect(await game.turn()).toBe(2);
  await send(page, { ...azertyZ, key: 'Z', ctrlKey: true, shiftKey: true });
  expect(await game.turn()).toBe(3);
});

test('typing in the seed field stays text', async ({ game, page }) => {
  await game.open();
  await game.choose('More', 'Play with a seed');
  await page.keyboard.type('wasd u');
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('wasd u');
  await game.press('Enter');
  await expect.poll(() => game.snapshot()).toMatchObject({ seed: 'wasd u', turn: 0 });
});

test('a dialog’s button over the board takes no turn, nor do keys while it is open', async ({ game }) => {
  await game.open('?quest=middle-earth&seed=shire');
  await game.choose('Cheats');
  await game.press('d', 'ArrowRight');
  await game.choose('Back');
  expect(await game.settle()).toMatchObject({ turn: 0, refused: null });
  await game.choose('Undo');
  await game.press('q');
  expect(await game.settle()).toMatchObject({ status: 'playing', turn: 1 });
});

test('a held key repeats after 250 ms, then every 150, and stops where it should', async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  const hold = async (quest, key = 'd') => {
    await page.keyboard.up(key);
    await page.clock.resume();
    await game.start(quest);
    await stopClock(page);
    await page.keyboard.down(key);
  };
  const turnAfter = async (ms) => {
    await page.clock.runFor(ms);
    return game.turn();
  };

  await hold(FIELD);
  expect([await turnAfter(249), await turnAfter(1), await turnAfter(149), await turnAfter(1)]).toEqual([1, 2, 2, 3]);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  expect(await turnAfter(600), 'losing the focus').toBe(3);

  await page.keyboard.down('u');
  expect(await turnAfter(600), 'undo is held too').toBe(0);
  await page.keyboard.up('u');

  await hold('[A]\n@.X>\n[B]\nX.....');
  expect(await turnAfter(900), 'at a passage').toBe(2);

  await hold('wait: yes\n>H.W', 'Space');
  await page.clock.resume();
  await expect(game.button('Try again')).toBeFocused();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await game.settle(), 'through an ending').toMatchObject({ status: 'lost', turn: 1 });
});

test('keys can be changed, and stay changed', async ({ game }) => {
  await game.start(FIELD);
  await game.choose('More', 'Settings', 'Change keys');
  // The dialog is fetched, and until it is there the pad has the last button of this name.
  await game.dialog.getByRole('button', { name: /^East/ }).click();
  await game.press('l');
  await expect(game.dialog.last().getByRole('status').last()).toHaveText(
    'East is now L. Look around has lost that key.',
  );
  await game.press('Escape', 'Escape');
  await game.reload();
  await game.press('l', 'd');
  expect(await game.settle()).toMatchObject({ turn: 1, hero: { row: 2, col: 3 } });
  await expect(game.button('East')).toHaveText('L');
});

test('two arrows are one diagonal unless that is switched off, and Shift takes no turn', async ({ game, page }) => {
  await game.start(FIELD);
  await page.clock.install();
  await stopClock(page);
  const together = () =>
    page.evaluate(() => {
      const events = ['keydown', 'keyup'].flatMap((type) =>
        ['ArrowDown', 'ArrowRight'].map((code) => new KeyboardEvent(type, { code, key: code, bubbles: true })),
      );
      for (const event of events) document.activeElement.dispatchEvent(event);
    });
  await together();
  await game.press('Shift+ArrowRight', 'Shift+D');
  expect(await game.snapshot()).toMatchObject({ turn: 1, hero: { row: 3, col: 3 } });
  await page.clock.resume();
  await game.choose('More', 'Settings', 'Two steps', 'Change keys', 'Use hjkl yubn', 'Close', 'Close');
  await together();
  await game.press('n', 'n', 'z');
  expect(await game.snapshot()).toMatchObject({ turn: 4, hero: { row: 5, col: 5 } });
});

test('Settings shows what an import has changed while it is open', async ({ game, page }) => {
  await game.open('?quest=fountain');
  await game.choose('More', 'Settings');
  const chooser = page.waitForEvent('filechooser');
  await game.choose('Import');
  await (await chooser).setFiles('fixtures/version-1/export.json');
  await expect(game.button('Left')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('with animation', () => {
  test.use(ANIMATED);

  test('50 instant presses are 50 turns in order, with one animation left to play', async ({ game, page }) => {
    await page.clock.install();
    await game.start(FIELD);
    await stopClock(page);
    const codes = Array.from({ length: 50 }, (_, turn) => ['KeyD', 'KeyS', 'KeyA', 'KeyW'][turn % 4]);
    await send(page, ...codes.map((code) => ({ code })));
    const snapshot = await game.snapshot();
    expect(snapshot).toMatchObject({ turn: 50, hero: { row: 3, col: 3 } });
    await page.clock.runFor(130);
    expect(await game.call('drawn')).toEqual(snapshot.grid);
    const frames = await game.call('frames');
    await page.clock.runFor(190);
    expect((await game.call('frames')) - frames).toBeLessThanOrEqual(1);
  });

  test('any key skips an ending’s animation', async ({ game, page }) => {
    await page.clock.install();
    await game.open('?quest=middle-earth&seed=shire');
    await stopClock(page);
    await game.call('act', 'cheat-win');
    await page.clock.runFor(500);
    expect(await game.call('scene')).toBe('World');
    await game.press('Shift');
    await page.clock.runFor(20);
    expect(await game.call('scene')).toBe('GameOver');
    await expect(game.button('Play again')).toBeVisible();
  });
});
