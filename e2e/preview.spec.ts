import { expect, STILL, stopClock, test } from './harness.ts';

test.use(STILL);

test('pointing at a neighbour draws where the warg will step, until the pointer leaves', async ({ game, page }) => {
  await page.clock.install();
  await game.start('moves: 8\n[Cellar]\nlook: mines\n>......\n.H...W.\n.......');
  await game.settle();
  await stopClock(page);
  const picture = async (row, col) => {
    await page.clock.runFor(100);
    const { x, y } = await game.call('squareCenter', row, col);
    return (await page.screenshot({ clip: { x: x - 8, y: y - 8, width: 16, height: 16 } })).toString('base64');
  };
  const [diagonal, straight] = [await picture(3, 5), await picture(2, 5)];

  const south = await game.call('squareCenter', 3, 2);
  await page.mouse.move(south.x, south.y);
  expect(await picture(3, 5)).not.toBe(diagonal);
  expect(await picture(2, 5)).toBe(straight);

  await page.mouse.move(-1, -1);
  expect(await picture(3, 5)).toBe(diagonal);
  expect(await game.snapshot()).toMatchObject({ turn: 0, assisted: false });
});

test('the help gives this quest’s rules, explains the letters, and is accessible', async ({ game, page }) => {
  await game.open();
  await game.choose('More', 'Settings', /ASCII/);
  await game.press('Escape');
  await game.start('moves: 4\n>H..W');
  await game.press('?');
  await expect(page.getByRole('tab', { name: 'Rules' })).toBeFocused();
  await game.expectAccessible();

  await game.press('ArrowRight', 'Enter');
  const card = game.dialog.getByRole('group', { name: 'Warg' });
  await expect(card).toContainText('toward you: the way you are farther off');
  const colours = (canvas) =>
    new Set(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data).size;
  await expect.poll(() => card.locator('canvas').first().evaluate(colours)).toBeGreaterThan(10);
  await game.expectAccessible();

  for (const [name, text] of [
    ['Board', 'Wall (#)'],
    ['Marks', 'red stripes'],
    ['Controls', 'Shift with its key'],
  ]) {
    await page.getByRole('tab', { name }).click();
    await expect(game.dialog).toContainText(text);
    await game.expectAccessible();
  }
});
