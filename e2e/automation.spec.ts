import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { chromiumOptions } from '../scripts/chromium.js';
import { folder, SITE, serve } from '../scripts/site.ts';
import { GamePage } from '../src/playwright.ts';
import { expect, Player, STILL, test, workedGame } from './harness.ts';

test.use(STILL);

test('the script in docs/automation.md runs as it is printed', async ({ site }, { outputDir }) => {
  const [, script] = /```js\n(.*?)```/s.exec(readFileSync('docs/automation.md', 'utf8'));
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/play.mjs`, script);
  const env = { ...process.env, GAME_URL: site.url, CHROMIUM_PATH: chromiumOptions().executablePath };
  const { stdout } = await promisify(execFile)(process.execPath, [`${outputDir}/play.mjs`], { env });
  expect(stdout).toBe('won in 38 turns\n');
});

for (const name of ['Frodo reaches Mount Doom', 'the adventurer finds the fountain']) {
  test(`by the page’s API: ${name}`, async ({ game }) => {
    const { quest, seed, moves, end } = workedGame(name);
    await game.start(quest, seed);
    expect(await game.act(moves)).toMatchObject({ ...end, status: 'won' });
    expect(await game.call('scene')).toBe('GameOver');
  });
}

test('bad input is refused by name, and the game in progress is untouched', async ({ game }) => {
  await game.open('?quest=fountain&seed=a');
  const before = await game.act(['e']);
  await expect(game.call('start', 'narnia')).rejects.toThrow('Unknown quest "narnia"');
  await expect(game.call('start', '@.$.>')).rejects.toThrow('$');
  await expect(game.call('start', '....>')).rejects.toThrow('hero');
  await expect(game.call('act', 'dance')).rejects.toThrow('Unknown action "dance"');
  await expect(game.call('act', '1.5,x')).rejects.toThrow('Unknown action');
  expect(await game.call('squareCenter', 99, 1)).toBeNull();
  expect(await game.call('squareCenter', 'a', 1)).toBeNull();
  expect(await game.settle()).toEqual(before);
  expect(await game.call('act', '-7,99999999999')).toMatchObject({ refused: 'out-of-bounds', turn: 1 });
});

test('a peek is the turn to come and outlasts a reload as help, and undo is drawn', async ({ game }) => {
  await game.open('?quest=middle-earth&seed=a');
  const before = await game.settle();
  const peeked = await game.call('peek', 'se');
  await game.reload();
  expect(await game.settle()).toMatchObject({ turn: 0, grid: before.grid, assisted: true });
  expect(await game.pressMove('se')).toEqual(peeked);
  await game.call('undo');
  expect(await game.settle()).toMatchObject({ turn: 0, grid: before.grid });
});

test('the page object presses and clicks a wait and the Ring, and names what it cannot do', async ({ page }) => {
  const game = new GamePage(page);
  for (const play of ['pressMove', 'tapMove']) {
    await game.openQuest('wait: yes\nring: 1\nH...>', { seed: 1 });
    expect(await game[play]('wait')).toMatchObject({ turn: 1, seed: '1' });
    expect(await game[play]('ring')).toMatchObject({ turn: 2, ring: { uses: 0 } });
    await expect(game[play]('up')).rejects.toThrow('Unknown move "up"');
  }
  await expect(game.tapSquare(40, 1)).rejects.toThrow('cannot be tapped');
});

test('an unknown quest in the address gives the Title and the reason, as text', async ({ game, page }) => {
  await game.open(`?quest=${encodeURIComponent('<img src=x onerror=alert(1)>')}`);
  await expect(game.banner).toContainText('Unknown quest "<img src=x onerror=alert(1)>"');
  await expect(page.locator('img')).toHaveCount(0);
  expect(await game.call('scene')).toBe('Title');
  expect(await game.snapshot()).toBeNull();
  await game.begin(/^Play The Fountain/);
});

test('the game works from a sub-path, inside an iframe', async ({ page }) => {
  const files = folder(SITE);
  const host = await serve((request, response) => {
    if (request.url.startsWith('/games/ring/'))
      return files(Object.assign(request, { url: request.url.slice(11) }), response);
    response.setHeader('content-type', 'text/html');
    response.end(
      '<link rel=icon href="data:,"><iframe src="/games/ring/?quest=fountain" style="margin:60px;width:900px;height:500px"></iframe>',
    );
  });
  await page.goto(host.url);
  const framed = new Player(page.frames()[1]);
  await framed.ready();
  const { x, y } = await framed.call('squareCenter', 2, 3);
  const box = await page.locator('iframe').boundingBox();
  await page.mouse.click(box.x + x, box.y + y);
  await page.keyboard.press('ArrowRight');
  expect(await framed.settle()).toMatchObject({ turn: 2, hero: { row: 2, col: 4 } });
  host.close();
});

test('a press on the Title, and keys in a game, count before Phaser has loaded', async ({ game, page }) => {
  const gates = ['index', 'start-phaser'].map((chunk) => {
    let open = () => {};
    const opened = new Promise((resolve) => {
      open = resolve;
    });
    return { open, routed: page.route(`**/${chunk}-*.js`, (route) => opened.then(() => route.continue())) };
  });
  await Promise.all(gates.map(({ routed }) => routed));
  await page.goto('', { waitUntil: 'commit' });
  await game.choose(/^Play The Fountain/);
  gates[0].open();
  await expect(game.message).toContainText('Fountain of Fulfillment');
  await game.press('d', 'd');
  expect(await page.evaluate(() => window.ringAndFountain)).toBeUndefined();
  gates[1].open();
  await game.ready();
  expect(await game.settle()).toMatchObject({ turn: 2 });
});
