import { ANIMATED, expect, KEYS, PHONE, PHONE_ON_ITS_SIDE, STILL, test, workedGame } from './harness.ts';

test.use(STILL);

/** A worked game, its last words, and how many of its last turns are animated. The Fountain's all are. */
const ENDINGS = [
  ['Frodo reaches Mount Doom', /Ring falls into the fire/, 4],
  ['Frodo is caught by the orc', /orc draws its bow.*quest is lost/, 4],
  ['Frodo is caught by the nazgul', /Nazgûl rises beside you.*quest is lost/, 4],
  ['the adventurer finds the fountain', /Congratulations/, 38],
];

for (const [name, words, animatedTurns] of ENDINGS) {
  test(`by keys: ${name}`, async ({ game, page }) => {
    const { quest, seed, moves, end } = workedGame(name);
    await game.open(`?quest=${quest}&seed=${seed}`);
    expect(await game.call('scene')).toBe('World');
    await game.playByKeys(moves.slice(0, -animatedTurns));
    await page.emulateMedia(ANIMATED.contextOptions);
    await expect(page.locator('html')).toHaveAttribute('data-motion', 'full');
    await game.playByKeys(moves.slice(-animatedTurns));
    expect(await game.snapshot()).toMatchObject(end);
    expect(await game.call('scene')).toBe('GameOver');
    await expect(game.message).toContainText(words);
    await expect(page.locator('#ending .row').getByRole('button')).toHaveCount(end.caughtBy.includes('nazgul') ? 4 : 3);
  });
}

test.describe('with animation', () => {
  test.use(ANIMATED);

  test('every other effect plays: wargs, a wait, a fizzle, a passage within an area, the way onward', async ({
    game,
  }) => {
    await game.start('wait: yes\nomens: yes\nH....W\n#####>');
    await game.playByKeys(['wait', 'wait', 'wait', 'wait']);
    expect(await game.snapshot()).toMatchObject({ caughtBy: ['warg'] });
    await game.start('@X#Xtd>');
    await game.playByKeys(['e', 'e']);
    await expect(game.message).toContainText('nowhere to send you');
    await game.start('[Here]\n@X>\n[There]\nX.W');
    await game.playByKeys(['e']);
    expect(await game.snapshot()).toMatchObject({ area: 'There', status: 'lost' });
    await game.start('@>');
    await game.playByKeys(['e']);
    expect(await game.snapshot()).toMatchObject({ status: 'won' });
  });
});

for (const [orientation, phone, walking] of [
  ['upright', PHONE, ANIMATED],
  ['on its side', PHONE_ON_ITS_SIDE, STILL],
]) {
  test.describe(`a phone, ${orientation}`, () => {
    test.use(phone);

    test('Middle Earth is won by taps alone, from the Title', async ({ game, page }) => {
      const { moves, end } = workedGame('Frodo reaches Mount Doom');
      await game.open();
      await game.button('More').tap();
      await game.button('Play with a seed').tap();
      await page.getByRole('textbox', { name: 'Seed' }).fill('shire');
      await game.button('Play').tap();
      await expect(game.message).toContainText('the Nazgûl can land anywhere');
      expect(await game.playByTaps(moves)).toMatchObject(end);
    });

    test('the Fountain is won by taps on far squares, from the Title', async ({ game, page }) => {
      await page.emulateMedia(walking.contextOptions);
      await game.open();
      await game.button(/^Play The Fountain/).tap();
      await expect(game.message).toContainText('Fountain of Fulfillment');
      const walk = async (row, col) => {
        await game.tap(row, col);
        return game.settle();
      };
      await game.settle();
      expect(await walk(3, 9)).toMatchObject({ area: 'Dungeon', turn: 8, message: 'You enter the dungeon.' });
      expect(await walk(8, 9)).toMatchObject({ turn: 8, message: expect.stringContaining('locked door') });
      expect(await walk(2, 9)).toMatchObject({ keys: 1 });
      expect(await walk(8, 9)).toMatchObject({ status: 'won', turn: 38 });
    });
  });
}

test('a typed destination gives each invalid move its own message and another try', async ({ game, page }) => {
  await game.open('?quest=middle-earth&seed=shire');
  await game.press('Escape', 'm');
  const mistakes = [
    ['0', '2', /out of bounds/],
    ['1', '11', /contains a mountain/],
    ['9', '9', /not adjacent/],
    ['two', '3', /whole number/],
  ];
  for (const [row, col, error] of mistakes) {
    await page.getByLabel('Row').fill(row);
    await page.getByLabel('Column').fill(col);
    await game.press('Enter');
    await expect(game.dialog.getByRole('alert')).toHaveText(error);
    expect(await game.turn()).toBe(0);
  }
  await game.press('3', 'Enter', '3', 'Enter');
  expect(await game.settle()).toMatchObject({ turn: 1, hero: { row: 3, col: 3 } });
  await game.press('q');
  expect(await game.settle()).toMatchObject({ status: 'playing', hero: { row: 2, col: 2 } });
});

test('the cheat menu offers win, orc, Nazgûl and back, and Q in the menu quits', async ({ game }) => {
  await game.open('?quest=middle-earth&seed=shire');
  await game.press('Escape', 'c');
  await game.choose('Back');
  expect(await game.turn()).toBe(0);
  for (const [key, end] of [
    ['w', { status: 'won' }],
    ['o', { caughtBy: ['orc'] }],
    ['n', { caughtBy: ['nazgul'] }],
  ]) {
    await game.press('Escape', 'c', key);
    expect(await game.settle()).toMatchObject({ ...end, assisted: true });
    await game.press('u');
  }
  await game.press('Escape', 'q');
  expect(await game.settle()).toMatchObject({ status: 'quit', turn: 0 });
  await expect(game.message).toContainText('The quest is lost');
});

test('the Fountain tells of what is in the way, each place, the key and the teleporter', async ({ game, page }) => {
  await game.open('?quest=fountain&seed=shire');
  const hear = async (moves, words) => {
    await game.press(...moves.split(' ').map((move) => KEYS[move]));
    await game.settle();
    await expect(game.message).toContainText(words);
  };
  await hear('s e e', 'Cannot enter the square because it contains a building');
  await hear('n e e e e e e', 'You crush a bush');
  await hear('s', 'You enter the dungeon');
  await hear('e w', 'You enter the town');
  await hear('w e e s s e e e n n e e e', 'You pick up a key');
  await expect(page.locator('#inventory')).toHaveText('You are carrying the key.');
  await hear('w w w s s e e e s', 'teleported');
  await game.choose('Quit');
  await expect(game.message).toHaveText('Goodbye.');

  await game.start('@kd.>');
  await hear('e e', 'the door swings open');
  await expect(page.locator('#inventory')).toBeHidden();
});

test('the ASCII setting redraws the board and is remembered', async ({ game, page }) => {
  await game.open('?quest=middle-earth&seed=shire');
  const picture = () => page.screenshot({ clip: { x: 20, y: 120, width: 900, height: 400 } });
  const tiles = await picture();
  await game.choose('More', 'Settings', 'ASCII', 'Close');
  await game.settle();
  const letters = await picture();
  expect(letters.equals(tiles)).toBe(false);
  await game.reload();
  expect((await picture()).equals(letters)).toBe(true);
  await game.playByKeys(['e']);
});
