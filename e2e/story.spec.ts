import { ANIMATED, cli, expect, KEYS, PHONE, STILL, test } from './harness.ts';

const solution = (quest) => JSON.parse(cli('solve', quest, '--json')).actions;

test.describe("a chapter's card", () => {
  test.use({ ...STILL, ...PHONE });

  test('is put away by anything, and lets through only what a script would do', async ({ game, page }) => {
    const card = page.getByRole('region', { name: 'Chapter 1' });
    const openCard = async () => {
      await game.begin(/The Long Road, Stage 1/);
      await expect(card.getByRole('heading', { name: 'The Shire' })).toBeVisible();
    };
    const pressA = () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [{ connected: true, axes: [0, 0], buttons: [{ pressed: true }] }];
        window.dispatchEvent(new Event('gamepadconnected'));
      });
    await game.open('?quest=road-01');
    await expect(card).toBeHidden();
    const [move] = solution('road-01');
    const { row, col } = (await game.snapshot()).hero;
    const hero = await game.call('squareCenter', row, col);

    await game.open();
    for (const [name, putAway, turn] of [
      ['Space', () => game.press('Space'), 0],
      ['Escape', () => game.press('Escape'), 0],
      ['a tap', () => page.touchscreen.tap(hero.x + 5, hero.y + 5), 0],
      ['a click', () => page.mouse.click(hero.x + 5, hero.y + 5), 0],
      ['its button', () => game.button('Walk on').tap(), 0],
      ["a gamepad's A", pressA, 0],
      ['a move key', () => game.press(KEYS[move]), 1],
      ['act()', () => game.act([move]), 1],
      ['squareCenter()', () => game.playByTaps([move]), 1],
      ['a button pressed by name', () => game.choose(/^Wait/), 1],
    ]) {
      await openCard();
      if (name === 'Space') await game.expectAccessible();
      await putAway();
      await expect(card, name).toBeHidden();
      await expect.poll(() => game.turn(), name).toBe(turn);
      await expect(game.dialog, name).toBeHidden();
      await game.press('u');
      await page.goBack();
    }
  });
});

test.describe('the ending', () => {
  test.use(ANIMATED);

  test('follows a win of the finale, stops drawing when closed, and is on the map from then on', async ({
    game,
    page,
  }) => {
    const heading = (name) => expect(game.dialog.last().getByRole('heading', { name })).toBeVisible();
    await game.open();
    await game.choose(/^Map/, 'The Moors');
    await expect(game.dialog.last()).toContainText('Chapter 2');
    await game.choose('Back to the map');
    await expect(game.button('The End')).toBeHidden();
    await game.button(/^Stage \d+:/).click();
    await expect(page.locator('#board')).toBeVisible();
    const { turn } = await game.act(solution((await game.snapshot()).quest));

    await heading('The Mountain Falls');
    await game.press('Enter');
    await heading('Morning');
    await page.mouse.click(300, 200);
    await heading('The Road Home');
    await expect(page.locator('.story-totals .visually-hidden')).toHaveText([/^1 of/, /^3 of/, /^0 of/, `${turn}`]);
    const picture = await page.locator('.story-picture canvas').elementHandle();
    const paints = () =>
      picture.evaluate(async (canvas) => {
        let count = 0;
        canvas.getContext('2d').drawImage = () => count++;
        for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
        return count;
      });
    expect(await paints()).toBeGreaterThan(0);
    await page.goBack();
    await expect(game.button('Journey map')).toBeFocused();
    expect(await paints()).toBe(0);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.choose('Journey map', 'The End');
    for (const name of ['The Mountain Falls', 'Morning', 'The Road Home']) {
      await heading(name);
      await game.press('Space');
    }
    await expect(game.dialog.last()).toContainText('James Tam');
    await game.expectAccessible();
  });
});
