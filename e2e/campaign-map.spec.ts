import { expect, PHONE, STILL, stopClock, test } from './harness.ts';

test.use(STILL);

const stop = (game, number) => game.button(new RegExp(`^Stage ${number}:`));
const card = (page) => page.locator('.stop-card');

async function expectSelected(game, number) {
  await expect(stop(game, number)).toBeFocused();
  await expect(stop(game, number)).toBeInViewport({ ratio: 1 });
  await expect(card(game.page)).toContainText(`Stage ${number} ·`);
}

test('the card follows the mouse and the keys, and the map opens again where the hero stands', async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose(/^Map/);
  await expectSelected(game, 1);
  await stop(game, 2).hover();
  await expect(card(page)).toContainText(/Stage 2 · The Shire.*A Stranger in the Lane.*Par 9.*11 turns or fewer/);
  await card(page).getByText('Par 9').click();
  await game.press('ArrowRight');
  await expectSelected(game, 3);
  await game.press('End', 'ArrowLeft');
  await expectSelected(game, 23);
  await game.press('Enter');
  await expect.poll(() => game.snapshot()).toMatchObject({ quest: 'road-23' });

  await game.reload();
  await game.choose(/^Map/);
  await expectSelected(game, 23);
  await page.setViewportSize({ width: 360, height: 560 });
  await expect.poll(() => page.locator('.map-land canvas').evaluate(({ width }) => width)).toBe(180);
  await expectSelected(game, 23);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test('a first tap selects a stop, and a second or Play starts it', async ({ game, page }) => {
    for (const [number, starter] of [
      [2, () => stop(game, 2)],
      [3, () => game.button('Play')],
    ]) {
      await game.open();
      await game.button(/^Map/).tap();
      await stop(game, number).tap();
      await expectSelected(game, number);
      const { width, height } = await stop(game, number).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(await game.snapshot()).toBeNull();
      await game.expectAccessible();
      await starter().tap();
      await expect.poll(() => game.snapshot()).toMatchObject({ quest: `road-0${number}` });
    }
    await expect(card(page)).toBeHidden();
  });

  test('a gamepad goes up the whole road a stop at a time', async ({ game, page }) => {
    await page.clock.install();
    await game.open();
    await game.choose(/^Map/);
    await expectSelected(game, 1);
    await page.evaluate(() => {
      window.gamepad = {
        connected: true,
        axes: [0, 0],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [window.gamepad];
      window.dispatchEvent(new Event('gamepadconnected'));
    });
    await stopClock(page);
    const UP = 12;
    for (let number = 2; number <= 24; number++) {
      for (const pressed of [true, false]) {
        await page.evaluate(([at, pressed]) => Object.assign(window.gamepad.buttons[at], { pressed }), [UP, pressed]);
        await page.clock.runFor(100);
      }
      await expect(stop(game, number)).toBeFocused();
    }
  });
});
