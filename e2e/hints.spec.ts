import { expect, KEYS, STILL, test } from './harness.ts';

test.use(STILL);

test('hints alone win a quest by keys, and the ending gives par and says that the game was assisted', async ({
  game,
  page,
}) => {
  await game.start('omens: yes\n@k.d.>\n######\nW.....');
  for (const idea of [/^Fetch the key/, /^Open the locked door/, null, /^Head for the way onward/, null]) {
    if (idea) {
      await game.press('h');
      await expect(game.message).toContainText(idea);
    }
    await game.press('h');
    await expect(game.message).toContainText(/^Step east/);
    await game.press(KEYS.e);
  }
  await expect(page.locator('.figures')).toHaveText('5 turns · par 5 · assisted');
});

test('in Classic the hint shows the odds of each step, whatever the dice', async ({ game, page }) => {
  const shown = [];
  for (const seed of ['shire', 'nazgul0']) {
    await game.start('middle-earth', seed);
    await game.press('h');
    await expect(page.locator('.labels span')).toHaveCount(8);
    await expect(page.locator('.labels .best')).toHaveText('62.9');
    shown.push(await page.locator('#board, #message').allTextContents());
  }
  expect(shown[0]).toEqual(shown[1]);
});

test('a slow hint can be cancelled, and play never waits for it', async ({ game, page }) => {
  await page.context().route('**/worker-*.js', () => {});
  await game.open('?quest=fountain&seed=shire');
  await game.press('h');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.choose('Cancel');
  await expect(game.message).toHaveText('Hint cancelled.');
  await game.press('h', 'd');
  expect(await game.settle()).toMatchObject({ turn: 1, assisted: false });
  await page.context().unrouteAll();
  await game.press('h');
  await expect(game.message).toContainText('Take the passage on the marked square (row 3, column 9).');
  await game.press('h');
  await expect(game.message).toContainText('you can win in 37 turns');
});

test('GameOver tells of luck, its chart leads to the replay, and the Nazgûl’s victim is offered omens', async ({
  game,
  page,
}) => {
  await game.open('?quest=middle-earth&seed=nazgul0');
  await game.act(['se', 'ne', 'e', 'e']);
  await game.choose(/^Was it luck\?.*dice/);
  await expect(game.dialog).toContainText('Costliest step');
  const chart = page.getByRole('img', { name: /Chart/ });
  const { width } = await chart.boundingBox();
  await chart.click({ position: { x: width * 0.54, y: 50 } });
  await expect(page.locator('#turn-count')).toHaveText('Replay: turn 2 of 4');
  await game.choose('Back to your game', 'Try with omens');
  await expect.poll(() => game.snapshot()).toMatchObject({ quest: 'middle-earth-omens', omens: { length: 2 } });
});

test('with omens, fatal steps are marked and told', async ({ game }) => {
  await game.start('omens: yes\n>.H..W');
  await expect(game.message).toContainText('Fatal: east.');
  await expect(game.button('East')).toHaveAccessibleDescription('This move ends in capture');
  await expect(game.button('West')).toHaveAccessibleDescription('');
});
