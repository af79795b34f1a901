import { readFileSync } from 'node:fs';
import { folder, SITE, serve } from '../scripts/site.ts';
import { expect, STILL, test } from './harness.ts';

test.use(STILL);

const PACK = 'pack: Short <walks>\n\ntitle: One\nH.>\n\ntitle: Two\nH..>\n';
const FILE = { name: 'walks.txt', mimeType: 'text/plain', buffer: Buffer.from(PACK) };

test('a pack beside the page plays stage by stage, and is found again', async ({ game, page }) => {
  await page.route('**/walks.txt', (route) => route.fulfill({ body: PACK }));
  await game.open('?pack=walks.txt');
  await expect(game.button(/2\. Two/)).toContainText('Par 3');
  await game.expectAccessible();
  await game.press('Enter');
  await expect(page.locator('#quest-place')).toHaveText('Stage 1 of 2');
  await expect(page.locator('#stars-in-reach')).toContainText('Win by turn 2');
  await game.playByKeys(['e', 'e']);
  await expect(page.locator('#ending').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await game.choose('Next stage');
  await expect(page.locator('#quest-place')).toHaveText('Stage 2 of 2');
  await game.playByKeys(['e']);
  await page.goBack();
  await expect(game.dialog).toContainText('1 of 2 stages won · 3 of 6 stars');
  await game.reload();
  await expect(game.button(/2\. Two/)).toBeFocused();

  await game.open('');
  await game.choose('More', 'Packs', /^Short <walks>/, /2\. Two/);
  await expect(game.message).toContainText('You are on turn 1');
});

test('a redirect to another origin is refused, and never followed', async ({ game, faults }) => {
  const asked = [];
  const other = await serve((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(PACK);
  });
  const files = folder(SITE);
  const site = await serve((request, response) =>
    request.url === '/moved.txt' ? response.writeHead(302, { location: other.url }).end() : files(request, response),
  );
  try {
    await game.open(`${site.url}?pack=moved.txt`);
    await expect(game.banner).toContainText('redirects to another site');
    expect(asked).toEqual([]);
    // The browser reports its own refusal on the console.
    faults.splice(0, faults.length, ...faults.filter((fault) => !/Unsafe attempt|ERR_FAILED|same-origin/.test(fault)));
  } finally {
    for (const server of [site, other]) server.close();
  }
});

test('the editor takes a pack as drafts, reorders it, plays it and downloads it', async ({ game, page }) => {
  await game.open();
  await game.choose('More', 'Quest editor', 'My quests');
  const chooser = page.waitForEvent('filechooser');
  await game.choose('File');
  await (await chooser).setFiles(FILE);
  await game.choose('Add to My quests', 'Move Two up');
  await expect(game.button(/1\. Two/)).toContainText('par is 3 turns');
  await game.expectAccessible();
  const download = page.waitForEvent('download');
  await game.choose('Download');
  const text = readFileSync(await (await download).path(), 'utf8');
  expect(text).toBe('pack: Short <walks>\n\ntitle: Two\nH..>\n\ntitle: One\nH.>\n');

  await game.choose('Play pack');
  await expect(game.dialog).toContainText('0 of 2 stages won');
  await game.choose(/1\. Two/);
  await expect(page.locator('#quest-name')).toHaveText('Two');
  await game.choose('Stages', 'Back to editor', 'My quests');
  await expect(game.button('Short <walks>')).toBeVisible();
});
