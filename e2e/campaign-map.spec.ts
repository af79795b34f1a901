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
  await expect(card(page)).toContainText(/Stage 2 · The Shire.*The Duck Pond.*Par 10.*10 turns or fewer/);
  await card(page).getByText('Par 10').click();
  await game.press('ArrowRight');
  await expect(game.button(/^Side path: The Farmer's Hedge/)).toBeFocused();
  await game.press('ArrowRight');
  await expectSelected(game, 3);
  await game.press('End', 'ArrowLeft');
  await expectSelected(game, 44);
  await game.press('Enter');
  await expect.poll(() => game.snapshot()).toMatchObject({ quest: 'road-the-postern' });

  await game.reload();
  await game.choose(/^Map/);
  await expectSelected(game, 44);
  await page.setViewportSize({ width: 360, height: 560 });
  await expect.poll(() => page.locator('.map-land canvas').evaluate(({ width }) => width)).toBe(180);
  await expectSelected(game, 44);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test('a first tap selects a stop, and a second or Play starts it', async ({ game, page }) => {
    for (const [number, id, starter] of [
      [2, 'road-03', () => stop(game, 2)],
      [3, 'road-the-flower-bed', () => game.button('Play')],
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
      await expect.poll(() => game.snapshot()).toMatchObject({ quest: id });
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
    const stops = await page.getByRole('button', { name: /^(Stage \d+|Side path):/ }).all();
    expect(stops).toHaveLength(55);
    for (const next of stops.slice(1)) {
      for (const pressed of [true, false]) {
        await page.evaluate(([at, pressed]) => Object.assign(window.gamepad.buttons[at], { pressed }), [UP, pressed]);
        await page.clock.runFor(100);
      }
      await expect(next).toBeFocused();
    }
  });
});
