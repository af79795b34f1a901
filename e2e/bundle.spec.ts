import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serve } from '../scripts/site.ts';
import { EditorPage } from './editor-page.ts';
import { cli, expect, Player, STILL, test } from './harness.ts';

test.use(STILL);

const TITLE = '</script><!-- <b>$& Mine';
const QUEST = `title: ${TITLE}\nH...>\n`;

function bundle(name, text) {
  const [source, out] = ['txt', 'html'].map((ending) => test.info().outputPath(`${name}.${ending}`));
  writeFileSync(source, text);
  cli('bundle', source, '--out', out);
  return out;
}

test('a game in one file plays from a disk with no network, and keeps its own saves', async ({
  game,
  page,
  context,
  faults,
}) => {
  const files = [bundle('first', QUEST), bundle('second', `title: ${TITLE}\nH....>\n`)];
  expect(gzipSync(readFileSync(files[0])).length).toBeLessThan(500_000);
  const [first, second] = files.map((file) => pathToFileURL(file).href);
  await context.setOffline(true);

  await game.open(first);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE);
  await game.playByKeys(['e', 'e']);
  await game.open(second);
  expect(await game.turn()).toBe(0);
  await game.playByKeys(['e']);
  await game.open(first);
  expect(await game.turn()).toBe(2);

  await game.press('h');
  await expect(game.message).toContainText('Head for the way onward');
  await game.playByKeys(['e', 'e']);
  await expect(page.locator('#ending button')).toHaveText(['Play again', 'Menu']);
  await game.choose('Menu');
  await expect(game.dialog).not.toContainText('Share');
  await game.choose('Title');
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole('button')).toHaveText(['Play', 'How to play', 'Settings', 'Licences']);
  await game.expectAccessible();
  await game.choose('Licences');
  for (const owed of ['Ring & Fountain', 'phaser', 'fflate', 'seedrandom', 'SIL OPEN FONT LICENSE']) {
    await expect(game.dialog).toContainText(owed);
  }
  // The harness counts every request that is not to the test's server: here, only the pages themselves.
  expect(faults.splice(0)).toEqual([first, second, first].map((url) => `asked for ${url}`));
});

test('a pack in one file keeps its stars', async ({ game, page, faults }) => {
  const url = pathToFileURL(bundle('pack', `pack: ${TITLE}\ntitle: One\nH.>\ntitle: Two\nH..>\n`)).href;
  await game.open(url);
  await expect(game.dialog.getByRole('heading')).toHaveText(TITLE);
  await game.begin(/^1\. One/);
  await game.playByKeys(['e', 'e']);
  await game.choose('Next stage');
  await expect(page.locator('#quest-place')).toHaveText('Stage 2 of 2');
  await game.reload();
  await expect(game.dialog).toContainText('1 of 2 stages won · 3 of 6 stars');
  expect(faults.splice(0)).toEqual([`asked for ${url}`, `asked for ${url}`]);
});

test('the editor’s game plays in a sandboxed frame, and says that it cannot save there', async ({ page }) => {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.enter();
  await editor.text.fill('H#>');
  await expect(editor.verdict).toContainText('cannot be won');
  await editor.choose('Menu', 'Download as a game', 'Keep editing');
  await editor.text.fill(QUEST);
  await expect(editor.verdict).toContainText('par is 4');
  const [download] = await Promise.all([page.waitForEvent('download'), editor.choose('Menu', 'Download as a game')]);
  expect(download.suggestedFilename()).toBe('script-b-mine.html');
  const html = readFileSync(await download.path(), 'utf8');
  expect(html === readFileSync(bundle('same', QUEST), 'utf8'), 'the command line writes the same file').toBe(true);

  const host = await serve(({ url }, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(
      url === '/game' ? html : '<iframe src="/game" sandbox="allow-scripts" width="800" height="600"></iframe>',
    );
  });
  await page.goto(host.url);
  const framed = new Player(page.frames()[1]);
  await framed.ready();
  await framed.choose(/^Hint/);
  await expect(framed.message).toContainText('Head for the way onward');
  await expect(framed.page.locator('#unsaved')).toContainText('Not saved: this browser’s storage is blocked');
  expect((await framed.act(['e', 'e', 'e', 'e'])).status).toBe('won');
  // The browser asks the host for an icon some time after the page has loaded.
  await page.close().finally(host.close);
});
