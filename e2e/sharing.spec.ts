import { cli, expect, PHONE, Player, STILL, test, workedGame } from './harness.ts';

test.use(STILL);

const { moves, end } = workedGame('Frodo is caught by the nazgul');

test('Share gives a link whose replay plays, steps, scrubs and can be taken over', async ({ game, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('?quest=middle-earth&seed=nazgul0');
  await game.act(moves);
  await game.choose('Menu', 'Share replay');
  await expect(game.page.getByText('Link copied.')).toBeVisible();
  await expect(game.banner).toContainText('This link opens only on this computer. Send the file instead');
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  expect(link.split('#')[1]).toBe(await game.call('record'));
  expect(JSON.parse(cli('replay', link, '--json').trim().split('\n').at(-1))).toMatchObject(end);

  const friend = new Player(await context.newPage());
  await friend.open(`${link.slice(0, -30)}%0D%0A${link.slice(-30)}.`);
  expect(await friend.settle()).toMatchObject({ turn: 0, seed: 'nazgul0' });
  await friend.choose('Play');
  await expect.poll(() => friend.snapshot()).toMatchObject(end);
  await friend.choose('Play', 'Pause');
  await friend.page.getByRole('slider', { name: 'Turn' }).fill('1');
  await friend.choose('Step forward', 'Step forward', 'Step back');
  expect(await friend.settle()).toMatchObject({ turn: 2 });
  await friend.choose('Take over from here');
  await friend.press('s');
  expect(await friend.settle()).toMatchObject({ turn: 3, hero: { row: 2, col: 4 }, assisted: true });

  await friend.page.goto('about:blank');
  await friend.open(link);
  await friend.choose('Try the same seed');
  expect(await friend.act(moves)).toMatchObject({ ...end, assisted: false });
});

test('a link that is cut short, altered or newer is refused with the reason, and changes nothing', async ({
  game,
  page,
}) => {
  await game.open('?quest=fountain');
  const before = await game.act(['e', 'e']);
  const record = await game.call('record');
  const damaged = [
    [record.slice(0, -8), 'cut short'],
    [`${record.slice(0, 30)}${record[30] === 'A' ? 'B' : 'A'}${record.slice(31)}`, 'altered'],
    [record.replace('rfg1', 'rfg2'), 'newer version'],
  ];
  for (const [hash, why] of damaged) {
    await page.evaluate((text) => location.assign(`#${text}`), hash);
    await expect(game.banner).toContainText(why);
    expect(await game.settle()).toEqual(before);
  }
  await game.reload();
  expect(await game.turn()).toBe(2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Share opens the share sheet', async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = data;
      };
    });
    await game.start('@>');
    await game.act(['e']);
    await game.button('Share').tap();
    await expect.poll(() => page.evaluate(() => window.shared?.url)).toContain(`#${await game.call('record')}`);
  });
});
