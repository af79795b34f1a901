import { expect, FIELD, PHONE, STILL, stopClock, test, workedGame } from './harness.ts';

test.use(STILL);

const STEPS = { North: [-1, 0], South: [1, 0], West: [0, -1], East: [0, 1] };
const DIAGONALS = { 'North-west': [-1, -1], 'North-east': [-1, 1], 'South-west': [1, -1], 'South-east': [1, 1] };

/** A player with a screen reader, who knows only roles, names and what is announced. */
function screenReaderUser(page) {
  const press = (name) => page.getByRole('button', { name, exact: true }).last().press('Enter');
  const heard = () => page.getByRole('main').getByRole('status').textContent();

  async function readBoard() {
    await press('More');
    await press('Board as text');
    const table = await page.getByRole('table').ariaSnapshot();
    await press('Close');
    return table
      .split('rowheader')
      .slice(1)
      .map((row) => [...row.matchAll(/- cell "(.*?)"/g)].map(([, name]) => name));
  }

  /** How many steps each square is from the named piece. */
  function distances(board, target, steps) {
    const queue = board.flatMap((line, row) =>
      line.flatMap((name, col) => (name === target ? [[row + 1, col + 1, 0]] : [])),
    );
    const stepsFrom = new Map(queue.map(([row, col]) => [`${row},${col}`, 0]));
    for (const [row, col, length] of queue) {
      for (const [down, across] of Object.values(steps)) {
        const [key, name] = [`${row + down},${col + across}`, board[row + down - 1]?.[col + across - 1]];
        if (!name || stepsFrom.has(key) || /wall|building|mountain|teleporter/.test(name)) continue;
        stepsFrom.set(key, length + 1);
        queue.push([row + down, col + across, length + 1]);
      }
    }
    return stepsFrom;
  }

  async function goTo(target, until, steps = STEPS) {
    const stepsFrom = distances(await readBoard(), target, steps);
    for (let text = await heard(); !until.test(text); text = await heard()) {
      const [row, col] = /row (\d+), column (\d+)\./i.exec(text).slice(1).map(Number);
      const fatal = /Fatal: (.*)\./.exec(text)?.[1].split(', ') ?? [];
      const cost = (name) => stepsFrom.get(`${row + steps[name][0]},${col + steps[name][1]}`) ?? 999;
      await press(
        Object.keys(steps)
          .filter((name) => !fatal.includes(name.toLowerCase()))
          .sort((a, b) => cost(a) - cost(b))[0],
      );
    }
  }
  return { press, heard, goTo };
}

test('the Fountain is won from roles, names and announcements alone', async ({ game, page }) => {
  const { press, heard, goTo } = screenReaderUser(page);
  await game.open();
  await press('Play The Fountain of Fulfillment');
  await goTo('passage', /enter the dungeon/);
  await goTo('key', /pick up a key/);
  await goTo('fountain', /Congratulations/);
  await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  expect(await heard()).toContain('Fountain of Fulfillment');
});

test('Classic Middle Earth is won from roles, names and announcements alone', async ({ game, page }) => {
  const { heard, goTo } = screenReaderUser(page);
  await game.open('?quest=middle-earth&seed=heard');
  await goTo('Mount Doom', /Ring falls|quest is lost/, { ...STEPS, ...DIAGONALS });
  expect(await heard()).toContain('Ring falls');
});

test('a turn is one announcement, and looking around costs none', async ({ game, page }) => {
  await game.open('?quest=middle-earth&seed=shire');
  await page.evaluate(() => {
    window.announced = [];
    for (const region of document.querySelectorAll('[role=status], [role=alert], [aria-live]')) {
      const note = (changes) => window.announced.push(...changes.map(() => region.textContent));
      new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  await game.playByKeys(['e']);
  expect(await page.evaluate(() => window.announced)).toEqual([
    expect.stringMatching(/^You step east\. Row 2, column 3\..*Orc: /),
  ]);
  await game.press('l');
  await expect(game.message).toContainText(/North-west: ground\..*Mount Doom: 11 south and 24 east\..*Nazgûl: /);
  expect(await game.turn()).toBe(1);
});

test('axe finds nothing on the Title and its dialogs', async ({ game }) => {
  await game.open('?quest=nowhere');
  await game.expectAccessible();
  const paths = [
    [/^Map/],
    ['More'],
    ...['Endless', 'Play with a seed', 'Open a link', 'Results', 'How to play', 'Settings'].map((name) => [
      'More',
      name,
    ]),
  ];
  for (const path of paths) {
    await game.choose(...path);
    await expect(game.dialog).toBeVisible();
    await game.expectAccessible();
    await game.press('Escape');
  }
  await expect(game.button('More')).toBeFocused();
  await game.choose('More', 'Settings', 'Change keys');
  await game.expectAccessible();
});

test('axe finds nothing in World, GameOver, a replay and their dialogs', async ({ game }) => {
  await game.open('?quest=middle-earth&seed=nazgul0');
  await game.expectAccessible();
  for (const path of [['Move to…'], ['Cheats'], ['More'], ['More', 'Board as text']]) {
    await game.choose(...path);
    await game.expectAccessible();
    await game.press('Escape');
  }
  await game.act(workedGame('Frodo is caught by the nazgul').moves);
  await expect(game.button(/^Was it luck/)).toBeVisible();
  await game.expectAccessible();
  await game.choose(/^Was it luck/);
  await expect(game.dialog).toBeVisible();
  await game.expectAccessible();
  await game.choose(/^Watch/);
  await game.expectAccessible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('axe finds nothing in World', async ({ game }) => {
    await game.open('?quest=middle-earth-omens');
    await game.expectAccessible();
  });
});

test('a gamepad works the menus and the board, and may be unplugged', async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.evaluate(() => {
    window.gamepad = { connected: true, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.gamepad.connected ? window.gamepad : null];
    window.dispatchEvent(new Event('gamepadconnected'));
  });
  await stopClock(page);
  const set = (buttons) =>
    page.evaluate(
      (down) => window.gamepad.buttons.map((button, index) => Object.assign(button, { pressed: down.includes(index) })),
      buttons,
    );
  const push = async (...presses) => {
    for (const buttons of presses) {
      for (const down of [[buttons].flat(), []]) {
        await set(down);
        await page.clock.runFor(100);
      }
    }
  };
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];
  await push(RIGHT, RIGHT, A);
  await expect.poll(() => game.snapshot()).toMatchObject({ quest: 'fountain' });
  await push(RIGHT, RIGHT, B, DOWN);
  expect(await game.snapshot()).toMatchObject({ turn: 2, hero: { row: 3, col: 3 } });
  await push(START, DOWN, DOWN, A);
  await expect(game.message).toContainText('Restarted');

  await page.evaluate((text) => void window.ringAndFountain.start(text), FIELD);
  await push([], [DOWN, RIGHT], A);
  expect(await game.snapshot()).toMatchObject({ turn: 2, hero: { row: 3, col: 3 } });
  await set([RIGHT]);
  await page.clock.runFor(100);
  await page.evaluate(() => Object.assign(window.gamepad, { connected: false }));
  await page.clock.runFor(1000);
  await game.press('s');
  expect(await game.snapshot()).toMatchObject({ turn: 4, hero: { row: 4, col: 4 } });
});
