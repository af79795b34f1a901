// Back, reloads, midnight, a long wait, and life inside another page.
import { readFileSync } from 'node:fs';
import { folder, SITE, serve } from '../scripts/site.ts';
import { expect, STILL, test } from './harness.ts';

test.use(STILL);

const expectMode = (page, mode) => expect(page.locator('html')).toHaveAttribute('data-mode', mode);

test('Back closes the top thing, and a reload stays in the editor', async ({ game, page }) => {
  await game.open();
  await game.choose(/^Map/);
  await expect(game.dialog).toHaveCount(1);
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);

  await game.choose('More', 'Quest editor');
  await page.getByRole('textbox', { name: 'Title' }).fill('Kept');
  await game.choose('Play-test');
  await expectMode(page, 'play');
  await game.press('?');
  await expect(game.dialog).toHaveCount(1);
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await expectMode(page, 'play');
  await page.goBack();
  await expectMode(page, 'editor');
  await game.reload();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Kept');

  await game.choose('My quests', 'Delete Kept', 'Close', 'Bring back');
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Kept');
  await page.goBack();
  await expectMode(page, 'title');
  await game.reload();
  await expectMode(page, 'title');
  await page.goBack();
  await page.waitForURL('about:blank');
});

test('a seeded game that is left is still offered after the Title reloads', async ({ game, page }) => {
  await game.start('fountain', 'friend');
  await game.act(['s', 's']);
  await page.goBack();
  await expectMode(page, 'title');
  await game.reload();
  expect(await game.begin('Back to it')).toMatchObject({ seed: 'friend', turn: 2 });
});

test('the Title follows the date, left open or put to sleep across midnight', async ({ game, page }) => {
  await page.clock.install({ time: '2027-03-01T23:50:00Z' });
  await game.open();
  await page.evaluate(() => {
    const tally = { wins: 1, losses: 0, fewest: 9 };
    const result = JSON.stringify({ version: 1, unassisted: tally, assisted: tally, unhinted: 9 });
    localStorage.setItem('ring-and-fountain:result:daily-2027-03-01', result);
  });
  await game.reload();
  await expect(game.button(/^Daily/)).toContainText('Won');
  await page.clock.fastForward('11:00');
  await expect(game.button(/^Daily/)).toContainText('1 day');
  // A sleeping device runs no timers. It wakes with another date, and says that the page is visible.
  await page.clock.setSystemTime('2027-03-03T08:00:00Z');
  const caption = await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return document.getElementById('daily').textContent;
  });
  expect(caption).toContain('Today');
});

test('a short link to a very long game shows its progress, and can be cancelled', async ({ game, page }) => {
  await page.goto(`#${readFileSync('fixtures/long-record.txt', 'utf8').trim()}`);
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
  await game.choose('Cancel');
  await expectMode(page, 'title');
});

test('in a sandboxed iframe the game is a good guest', async ({ page }) => {
  const files = folder(SITE);
  const frameTag =
    '<iframe src="./?quest=fountain" width="1000" height="640" sandbox="allow-scripts allow-same-origin">';
  const site = await serve((request, response) => {
    if (request.url !== '/host') return files(request, response);
    response.setHeader('content-type', 'text/html');
    response.end(`<!doctype html><link rel="icon" href="data:,"><input autofocus>${frameTag}</iframe>`);
  });
  const frame = page.frameLocator('iframe');
  const choose = async (...names) => {
    for (const name of names) await frame.getByRole('button', { name, exact: true }).last().click();
  };
  const turn = () => page.evaluate(() => frames[0].ringAndFountain?.snapshot().turn);
  await page.goto(`${site.url}host`);
  const entries = await page.evaluate(() => history.length);
  await expect.poll(turn).toBe(0);
  await expect(page.locator('input')).toBeFocused();

  const square = await page.evaluate(() => frames[0].ringAndFountain.squareCenter(2, 3));
  await page.locator('iframe').click({ position: square });
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('m');
  await page.keyboard.type('2,5\n');
  await expect.poll(turn).toBe(3);
  await page.reload();
  await expect.poll(turn).toBe(3);

  await frame.locator('#board').press('?');
  await choose('Close');
  await frame.locator('#board').press('Escape');
  await choose('Settings');
  // Chromium logs the download that it drops.
  await frame.locator('html').evaluate(() => (HTMLAnchorElement.prototype.click = () => {}));
  await choose('Export');
  await expect(frame.getByRole('textbox', { name: /may block downloads/ })).toHaveValue(/"format":"ring-and-fountain"/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  site.close();
});
