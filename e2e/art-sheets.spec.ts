// The art comes a sheet at a time, as it is needed.
import { expect, STILL, test } from './harness.ts';

test.use(STILL);

const picture = (page) => page.locator('#canvas canvas').evaluate((canvas) => canvas.toDataURL());

test('a quest fetches only its own looks, and the next shows no board until its art has come', async ({
  game,
  page,
}) => {
  const sheets = [];
  page.on('request', (request) => sheets.push(...(/assets\/(.+)-.{8}\.png/.exec(request.url())?.slice(1) ?? [])));
  await game.open('?quest=fountain');
  expect(sheets.toSorted()).toEqual(['common', 'town', 'underground']);

  let release: () => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/mordor-*.png', (route) => held.then(() => route.continue()));
  const starting = game.call('start', 'middle-earth', 'shire');
  await expect(page.locator('#quest-name')).toHaveText('Middle Earth');
  await expect(page.locator('#no-board')).toBeVisible();
  await expect(page.locator('#canvas canvas')).toBeHidden();
  release();
  const { grid } = await starting;
  expect(await game.call('drawn')).toEqual(grid);
  await expect(page.locator('#no-board')).toBeHidden();
  await expect(page.locator('#canvas canvas')).toBeVisible();

  const afterWaiting = await picture(page);
  await game.open('?quest=middle-earth&seed=shire');
  expect((await picture(page)) === afterWaiting, 'as if it had been the first quest').toBe(true);
});

test('if the art cannot be fetched, the page says so, takes no move, and can try again', async ({
  game,
  page,
  faults,
}) => {
  await page.route('**/assets/town-*.png', (route) => route.abort());
  await page.goto('?quest=fountain');
  await expect(game.banner).toContainText('did not load');
  await expect(page.locator('#no-board')).toContainText('did not load');
  await game.press('d');

  await page.unrouteAll();
  await game.choose('Try again');
  await game.ready();
  expect(await game.settle()).toMatchObject({ turn: 0 });
  await game.press('d');
  expect(await game.settle()).toMatchObject({ turn: 1 });
  await expect(game.banner).toBeEmpty();
  await expect(page.locator('#canvas canvas')).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.includes('net::ERR_FAILED'))).toEqual([]);
});

test('if Phaser cannot be fetched, a quest opened later still says so, and takes no move', async ({
  game,
  page,
  faults,
}) => {
  await page.route('**/assets/start-phaser-*.js', (route) => route.abort());
  await page.goto('');
  await expect(game.banner).toContainText('did not load');
  await game.choose('Play Middle Earth, Classic');
  await expect(page.locator('#no-board')).toBeVisible();
  await expect(page.locator('#no-board')).toContainText('did not load');
  await game.press('d', 'Escape');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await expect(page.locator('#turn-count')).toContainText('Turn 0');
  expect(faults.splice(0).filter((fault) => !fault.includes('net::ERR_FAILED'))).toEqual([]);
});
