// What the screen round the board tells the player, and how much room it leaves the board.
import { expect, PHONE, STILL, test } from './harness.ts';

test.use(STILL);

async function squareSize(game) {
  const [first, second] = [await game.call('squareCenter', 2, 2), await game.call('squareCenter', 2, 3)];
  return second.x - first.x;
}

test('the board takes the room, whole', async ({ game, page }) => {
  for (const [quest, width, height, least] of [
    ['middle-earth', 1200, 700, 28],
    ['middle-earth', 1440, 800, 36],
    ['fountain', 1366, 650, 52],
    ['road-24', 390, 664, 28],
  ]) {
    await page.setViewportSize({ width, height });
    await game.start(quest);
    expect(await squareSize(game), `${quest} at ${width}`).toBeGreaterThanOrEqual(least);
    await expect(page.locator('#overview')).toBeHidden();
  }
});

test('in a tiny window the board and every control can be reached', async ({ game, page }) => {
  for (const [width, height] of [
    [342, 180],
    [780, 290],
  ]) {
    await page.setViewportSize({ width, height });
    await game.start('fountain');
    expect((await page.locator('#view').boundingBox()).height).toBeGreaterThanOrEqual(160);
    await game.choose('South', 'North', 'East', 'Undo', 'Menu', 'Close');
    expect(await game.settle()).toMatchObject({ turn: 2 });
  }
});

test('the panel keeps the lesson, counts against par, and explains a mark once', async ({ game, page }) => {
  await game.open('?quest=road-03');
  const panel = page.getByRole('region', { name: 'This game' });
  const warg = panel.getByRole('group', { name: 'Warg' });
  await expect(page.locator('#score')).toContainText(/Turn 0\s*Par 10\s*Win by turn 10/);
  await expect(game.button('Hint')).toHaveAccessibleDescription(/caps this try at two stars/);
  await expect(page.locator('#note')).toContainText('Small arrows');
  await game.playByKeys(['wait']);
  await expect(panel).toContainText('A warg is as quick as you');
  await expect(page.locator('#message-bar')).not.toHaveAttribute('data-shows', 'message');
  await game.reload();
  await expect(page.locator('#note')).not.toContainText('Small arrows');

  const { grid } = await game.snapshot();
  const row = grid.findIndex((line) => line.includes('W'));
  const { x, y } = await game.call('squareCenter', row + 1, grid[row].indexOf('W') + 1);
  await page.mouse.click(x, y);
  await expect(warg).toHaveClass(/pointed-at/);
  expect(await game.turn()).toBe(1);
  await page.keyboard.down('Shift');
  await game.press('Space');
  await expect(page.locator('#preview')).toContainText(/^Wait: .*warg/);
});

test('Escape opens the menu, where every printed key works; with no pad, its buttons keep their names', async ({
  game,
}) => {
  await game.open('?quest=middle-earth&seed=shire');
  await game.choose('East', 'South');
  await game.press('Escape');
  await expect(game.dialog).toHaveAccessibleName('Menu');
  await game.press('u');
  await expect(game.dialog).toHaveCount(0);
  expect(await game.snapshot()).toMatchObject({ turn: 1, hero: { row: 2, col: 3 } });
  await game.press('Escape', 'l');
  await expect(game.message).toContainText('North-west: ground');
  await game.press('Escape', '?');
  await expect(game.dialog).toHaveAccessibleName('How to play');
  await game.press('Escape', 'Escape', 'Shift+R');
  expect(await game.turn()).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('the lesson stays, the panel is one tap away, and the Title says what each choice is', async ({
    game,
    page,
  }) => {
    await game.open();
    await expect(game.button(/With omens$/)).toHaveAccessibleDescription('See where they will go');
    for (const name of [/^Daily/, /^Endless/, /^Create/]) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    await game.start('road-01');
    await game.act(['wait']);
    await expect(page.locator('#note')).toContainText('The Ring is in your pocket');
    await expect(game.button('Hint')).toBeVisible();
    await game.button('About this game').tap();
    await expect(game.dialog).toContainText('Reach the way onward.');
    await game.expectAccessible();
  });
});
