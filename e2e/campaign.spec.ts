import { writeFileSync } from 'node:fs';
import { cli, expect, PHONE, Player, STILL, test } from './harness.ts';

test.use(STILL);

const solution = (quest) => JSON.parse(cli('solve', quest, '--json')).actions;
const stars = (page, count) => page.locator('#ending').getByRole('img', { name: `${count} of 3 stars` });

function dailyFile(date) {
  const path = test.info().outputPath(`${date}.txt`);
  writeFileSync(path, cli('daily', '--date', date));
  return path;
}

test('the Title is one press from the first stage; undo costs no star, a hint caps them at two', async ({
  game,
  page,
}) => {
  await game.open();
  expect(await game.begin(/^Play The Long Road/)).toMatchObject({ quest: 'road-01' });
  const [first, ...rest] = solution('road-01');
  await game.act([first]);
  await game.press('u');
  await game.playByKeys([first, ...rest]);
  await expect(stars(page, 3)).toBeVisible();

  await game.choose('Next stage');
  await expect.poll(() => game.snapshot()).toMatchObject({ quest: 'road-03' });
  await game.press('h');
  await expect(game.message).toContainText('the marked square');
  await game.act(solution('road-03'));
  await expect(stars(page, 2)).toBeVisible();

  await game.choose('Next stage', 'Skip stage');
  await expect.poll(() => game.snapshot()).toMatchObject({ quest: 'road-05' });
  await game.reload();
  await expect(game.button(/^Continue The Long Road, Stage 4/)).toBeVisible();
  await game.choose(/^Map/);
  await expect(game.dialog).toHaveAccessibleName('The Long Road: 5 of 165 stars');
  await expect(game.button(/^Stage 4:/)).toBeFocused();
});

test('a stage of the main path and one of a side path are finished from the campaign map', async ({ game, page }) => {
  await game.open();
  await game.choose(/^Map/);
  for (const [name, quest] of [
    [/^Stage 7:/, 'road-round-the-hill'],
    [/^Side path: Mount Doom/, 'road-24'],
  ]) {
    await game.choose(name);
    await expect.poll(() => game.snapshot()).toMatchObject({ quest });
    await game.act(solution(quest));
    await expect(stars(page, 3)).toBeVisible();
    await game.choose('Menu', 'Journey map');
  }
});

test('a run costs a life, survives a reload, and has no undo; the calendar plays a past day', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime('2027-03-03T12:00:00Z');
  await game.open();
  await game.choose(/^Endless/);
  const { grid } = await game.begin('Start a run');
  await expect(game.button('Undo')).toHaveCount(0);
  await game.press('f', 'u');
  await expect(game.message).toContainText('A run has no undo');
  await game.choose('Give up a life', 'Play on', 'Give up a life', 'Give up', 'Try again');
  await game.reload();
  await game.choose(/^Endless/);
  expect(await game.begin(/^Continue the run Board 1 · 2 lives/)).toMatchObject({ grid, ring: { uses: 2 } });
  await game.expectAccessible();

  await game.choose('Title', /^Calendar/);
  await expect(game.button(/^Wednesday,? 3 March, today, Boulders/)).toBeFocused();
  await expect(game.button(/^Thursday,? 4 March/)).toBeDisabled();
  await game.expectAccessible();
  await game.begin(/^Monday,? 1 March/);
  await game.act(solution(dailyFile('2027-03-01')));
  await expect(page.locator('#ending')).toContainText('outside your streak');
  await game.choose('Calendar');
  await expect(game.button(/^Monday,? 1 March, Pits, 3 of 3 stars$/)).toBeVisible();
});

test('Endless makes a quest that can be won, and then another', async ({ game }) => {
  await game.open();
  await game.choose('More', 'Endless');
  const first = await game.begin('Easy');
  await game.press('h');
  await expect(game.message).toContainText('the marked square');
  await game.choose('Quit', 'Menu', 'Title', 'More', 'Endless');
  expect((await game.begin('Easy')).seed).not.toBe(first.seed);
});

test.describe('the daily, on a phone', () => {
  test.use({ ...PHONE, timezoneId: 'Pacific/Kiritimati' });

  test('is won by taps across midnight, keeps a streak, and shares a result that spoils nothing', async ({
    game,
    page,
    browser,
    site,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = data;
      };
    });
    await page.clock.setFixedTime('2027-03-01T23:58:00Z');
    await game.open();
    const opening = await game.begin(/^Daily/);
    const monday = solution(dailyFile('2027-03-01'));
    await game.playByTaps(monday.slice(0, 2));

    const elsewhere = new Player(
      await browser.newPage({
        timezoneId: 'Pacific/Pago_Pago',
        baseURL: site.url,
        serviceWorkers: 'block',
        ...STILL.contextOptions,
      }),
    );
    await elsewhere.page.clock.setFixedTime('2027-03-01T23:58:00Z');
    await elsewhere.open();
    expect(await elsewhere.begin(/^Daily/)).toEqual(opening);
    await elsewhere.open('?daily=2027-03-01');
    expect(await elsewhere.snapshot()).toEqual(opening);
    await elsewhere.page.close();

    await page.clock.setFixedTime('2027-03-02T00:05:00Z');
    await game.reload();
    await game.choose(/^Daily/);
    expect(await game.begin(/^Continue yesterday/)).toMatchObject({ turn: 2 });
    expect(await game.playByTaps(monday.slice(2))).toMatchObject({ status: 'won' });

    await game.choose('Menu', 'Title');
    await game.begin(/^Daily/);
    const { turn } = await game.act(solution(dailyFile('2027-03-02')));
    await game.reload();
    expect(await game.begin(/^Daily Won/), 'a daily that was won opens at its ending').toMatchObject({ status: 'won' });
    await game.button('Share result').tap();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toMatchObject({
        text: `Ring & Fountain daily 2027-03-02: ${turn} turns, par ${turn}. 2 days in a row.`,
        url: `${site.url}?daily=2027-03-02`,
      });
  });
});
