import { expect, FIELD, PHONE, stopClock, test } from './harness.ts';

test.use(PHONE);

async function touchInput(page) {
  const cdp = await page.context().newCDPSession(page);
  return (type, point) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
}

test('ten taps 80 ms apart are ten turns, on the board and on the direction pad, and nothing zooms', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.start(FIELD);
  await stopClock(page);
  const { x, y, width, height } = await game.button('Wait').boundingBox();
  for (let tap = 0; tap < 20; tap++) {
    if (tap < 10) await game.tap(2, tap % 2 ? 2 : 3);
    else await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(80);
    expect(await game.turn()).toBe(tap + 1);
  }
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute('content', /user-scalable|maximum-scale/);
  await expect(game.message).toHaveCSS('touch-action', 'auto');
  for (const part of ['#view', '#direction-pad']) await expect(page.locator(part)).toHaveCSS('touch-action', 'none');
});

test('a swipe is one step', async ({ game, page }) => {
  await game.start(FIELD);
  const touch = await touchInput(page);
  for (const [x, y] of [
    [0, 120],
    [90, 90],
    [-100, 10],
  ]) {
    await touch('touchStart', { x: 190, y: 250 });
    for (const part of [0.3, 0.6, 1]) await touch('touchMove', { x: 190 + x * part, y: 250 + y * part });
    await touch('touchEnd');
  }
  await expect.poll(() => game.snapshot()).toMatchObject({ turn: 3, hero: { row: 4, col: 2 } });
});

test('near a monster, a held finger moves as it lifts, unless it has slid off', async ({ game, page }) => {
  await page.clock.install();
  await game.start('......>\nH......\n..MMM..\n..MOM..\n..MMM..');
  await stopClock(page);
  const touch = await touchInput(page);
  const centre = async (name) => {
    const { x, y, width, height } = await game.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const turnsOfHold = async (from, ...path) => {
    const before = await game.turn();
    await touch('touchStart', from);
    await page.clock.runFor(600);
    for (const point of path) await touch('touchMove', point);
    expect(await game.turn()).toBe(before);
    await touch('touchEnd');
    return (await game.turn()) - before;
  };
  const [east, north] = [await centre('East'), await centre('North')];
  expect([await turnsOfHold(east, north), await turnsOfHold(east, north, east)]).toEqual([0, 1]);
  await page.clock.runFor(600);
  const [beside, above] = [await game.call('squareCenter', 2, 3), await game.call('squareCenter', 1, 2)];
  expect([await turnsOfHold(beside, above), await turnsOfHold(beside, above, beside)]).toEqual([0, 1]);
  expect((await game.snapshot()).hero).toEqual({ row: 2, col: 3 });
});

test('the direction pad shows only what the quest allows, on the side that is set', async ({ game, page }) => {
  await game.open('?quest=fountain');
  const pad = page.getByRole('group', { name: 'Move' }).getByRole('button');
  const names = () => pad.evaluateAll((all) => all.map((button) => button.ariaLabel));
  expect(await names()).toEqual(['North', 'West', 'East', 'South']);
  await game.start('middle-earth');
  expect(await names()).toEqual([
    'North-west',
    'North',
    'North-east',
    'West',
    'East',
    'South-west',
    'South',
    'South-east',
  ]);
  const padIsRight = async () =>
    (await game.button('North').boundingBox()).x > (await game.button('Undo').boundingBox()).x;
  expect(await padIsRight()).toBe(true);
  await game.choose('Menu', 'Settings', 'Left', 'Close');
  await game.reload();
  expect(await padIsRight()).toBe(false);
});

test('the corner squares take their taps after a scroll, a rotation and a banner', async ({ game, page }) => {
  const grid = [
    '#'.repeat(30),
    `#H${'.'.repeat(27)}#`,
    ...Array(12).fill(`#${'.'.repeat(28)}#`),
    `#${'>'.padEnd(28, '.')}#`,
  ];
  const corners = [
    [1, 1, 'T', 'tree'],
    [1, 30, 'M', 'mountain'],
    [15, 1, '~', 'water'],
    [15, 30, 'b', 'building'],
  ];
  for (const [row, col, char] of corners) grid[row - 1] = [...grid[row - 1]].with(col - 1, char).join('');
  const tapCorners = async () => {
    for (const [row, col, , name] of corners) {
      await game.tap(row, col);
      await expect(game.message).toContainText(name);
    }
  };
  await game.start(grid.join('\n'));
  await tapCorners();
  await game.act(Array(11).fill('se'));
  await tapCorners();
  await page.setViewportSize({ width: 844, height: 390 });
  await tapCorners();
  await page.evaluate(() => {
    location.hash = 'rfg1-';
  });
  await expect(game.banner).toContainText('cut short');
  await tapCorners();
});

test('with monsters about, a far tap takes one step toward it; a key ends a walk', async ({ game, page }) => {
  await game.open('?quest=middle-earth&seed=shire');
  await game.tap(13, 27);
  expect(await game.settle()).toMatchObject({ turn: 1, hero: { col: 3 } });

  await game.start(FIELD);
  await page.clock.install();
  await stopClock(page);
  await game.tap(2, 12);
  await page.clock.runFor(250);
  await game.press('s');
  await page.clock.runFor(600);
  expect(await game.snapshot()).toMatchObject({ turn: 4, hero: { row: 3, col: 5 } });
});
