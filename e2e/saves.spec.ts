import { readFileSync } from 'node:fs';
import { expect, Player, STILL, test, workedGame } from './harness.ts';

test.use(STILL);

const PLAY = /^Play The Fountain/;
const CONTINUE = /^Continue The Fountain/;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function exported(game) {
  const download = game.page.waitForEvent('download');
  await game.choose('Export');
  return readFileSync(await (await download).path(), 'utf8');
}

async function importText(game, text) {
  const chooser = game.page.waitForEvent('filechooser');
  await game.choose('Import');
  expect(await (await chooser).element().evaluate((input) => input.isConnected), 'as an iPhone needs').toBe(true);
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a closed tab resumes with the same state and undo history, across a restart', async ({ game, context }) => {
  await game.open();
  await game.begin(PLAY);
  const first = await game.act(['e', 'e', 'e']);
  await game.press('Shift+R', 's', 's', 'u');
  const before = await game.settle();
  await game.page.close();

  const later = new Player(await context.newPage());
  await later.open();
  expect(await later.begin(CONTINUE)).toMatchObject({ grid: before.grid, seed: before.seed, turn: 1, assisted: true });
  await later.press('Shift+U');
  expect(await later.turn()).toBe(2);
  await later.press('Backspace', 'Control+z', 'u');
  expect(await later.settle()).toMatchObject({ grid: first.grid, seed: first.seed, turn: 3 });
});

test('undo leaves GameOver and an accidental Quit; undo and reload roll the same dice', async ({ game }) => {
  const { moves, end } = workedGame('Frodo is caught by the nazgul');
  await game.open('?quest=middle-earth&seed=nazgul0');
  await game.act(moves);
  await game.press('u');
  expect(await game.settle()).toMatchObject({ status: 'playing', turn: 3, assisted: true });
  expect(await game.call('scene')).toBe('World');
  await game.choose('Quit');
  await game.settle();
  await game.choose('Undo');
  await game.reload();
  expect(await game.act(['e'])).toMatchObject(end);
});

test('a link’s game belongs to its tab, and neither it nor a stale tab overwrites progress', async ({
  game,
  context,
}) => {
  await game.open();
  await game.begin(PLAY);
  await game.act(['e']);
  const other = new Player(await context.newPage());
  await other.open();
  await other.begin(CONTINUE);
  await other.act(['e', 'e']);
  const progress = await stored(other.page);

  await game.page.bringToFront();
  await game.act(['s']);
  await expect(game.banner).toContainText('another tab');
  await game.open('?quest=fountain&seed=friend');
  await game.act(['s', 's']);
  await game.reload();
  expect(await game.snapshot()).toMatchObject({ seed: 'friend', turn: 2 });
  await game.open('?quest=fountain&seed=friend');
  expect(await game.turn(), 'opened again, not reloaded').toBe(0);
  expect(await stored(game.page)).toEqual(progress);
});

test('with storage blocked a quest finishes, with a notice, the old save intact and export working', async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.begin(PLAY);
  await game.act(['e']);
  const old = await stored(page);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('No.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
  });
  await game.reload();
  await game.begin(PLAY);
  expect(await game.act(workedGame('the adventurer finds the fountain').moves)).toMatchObject({
    status: 'won',
  });
  await expect(page.locator('#unsaved')).toContainText('storage is blocked');
  await game.choose('Menu', 'Settings');
  expect(Object.keys(JSON.parse(await exported(game)).items)).toEqual([
    'result:fountain',
    'save:fountain',
    'save:fountain:tail',
  ]);

  const healthy = await context.newPage();
  await healthy.goto('');
  expect(await stored(healthy)).toEqual(old);
});

test('a damaged save is kept untouched, explained and exported', async ({ game, page }) => {
  const raw = '{"version":1,"attem';
  await game.open();
  await page.evaluate((text) => localStorage.setItem('ring-and-fountain:save:fountain', text), raw);
  await game.begin(PLAY);
  await expect(game.banner).toContainText('damaged');
  await game.choose('More', 'Settings');
  expect(JSON.parse(await exported(game)).items['save:fountain']).toBe(raw);
});

test('results keep assisted games apart, and everything survives export and import', async ({ game, page }) => {
  const { moves } = workedGame('the adventurer finds the fountain');
  await game.open();
  await game.begin(PLAY);
  await game.act(moves);
  await game.choose('Play again');
  await game.act(moves.slice(0, -1));
  await game.press('u', 'Shift+U');
  await game.act(['s', 'e', 'e', 'n']);
  await game.choose('Play again');
  await game.act(['e']);
  await game.choose('Title', 'More', 'Settings', 'Reduced');
  const file = await exported(game);
  const before = await stored(page);

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await game.choose('More', 'Settings');
  await importText(game, file.slice(0, -9));
  await expect(game.dialog).toContainText('not imported, because it is damaged');
  expect(await stored(page)).toEqual({});
  await importText(game, file);
  await expect(game.dialog).toContainText('Imported.');
  expect(await stored(page)).toEqual(before);
  await game.choose('Close', 'More', 'Results');
  await expect(page.getByRole('row', { name: /Fountain/ }).getByRole('cell')).toHaveText([
    '1',
    '0',
    '38',
    '1',
    '0',
    '40',
  ]);
  await game.choose('Close');
  expect(await game.begin(CONTINUE)).toMatchObject({ turn: 1 });

  await game.act(['e']);
  await game.choose('More', 'Settings');
  await importText(game, file);
  await page.getByRole('checkbox', { name: /^Your game of The Quest.* The one here is newer/ }).check();
  await game.expectAccessible();
  await game.choose('Replace');
  expect(await game.begin(CONTINUE), 'imported over the game in play').toMatchObject({ turn: 1 });
});

test('with storage full a mark stays on every screen, closing is questioned, and room brings everything back', async ({
  game,
  page,
}) => {
  const mark = page.locator('#unsaved');
  await game.open();
  await game.begin(PLAY);
  await page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`${index}`, 'x'.repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await game.act(workedGame('the adventurer finds the fountain').moves);
  await game.choose('Menu', 'Title', 'More');
  await expect(game.dialog.locator(mark)).toContainText('Not saved: this browser’s storage is full.');
  await game.choose('Quest editor');
  const download = page.waitForEvent('download');
  await game.choose('Keep in a file');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('result:fountain');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await page.evaluate(() => localStorage.removeItem('0'));
  await expect(mark).toBeEmpty();
  expect(await stored(page)).toHaveProperty(['ring-and-fountain:result:fountain']);
});

test('a setting that is changed in another tab is followed', async ({ game, page, context }) => {
  await game.open();
  await game.choose('More', 'Settings');
  const other = new Player(await context.newPage());
  await other.open();
  await other.choose('More', 'Settings', 'Left');
  await expect(page.locator('html')).toHaveAttribute('data-pad-side', 'left');
  await expect(game.button('Left')).toHaveAttribute('aria-pressed', 'true');
});
