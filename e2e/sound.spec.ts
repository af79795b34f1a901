import { expect, STILL, stopClock, test } from './harness.ts';

test.use(STILL);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.heard = { contexts: [], notes: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.contexts.push(this);
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      window.heard.notes++;
      start.apply(this, when);
    };
  }),
);

const states = (page) => page.evaluate(() => window.heard.contexts.map(({ state }) => state));
const notes = (page) => page.evaluate(() => window.heard.notes);

test('sound starts with a gesture, resumes after an interruption, and a wall bumps once', async ({ game, page }) => {
  await page.clock.install();
  await game.open('?quest=fountain');
  await game.act(['e']);
  expect(await states(page)).toEqual([]);
  await game.press('d');
  await expect.poll(() => states(page)).toEqual(['running']);
  await page.evaluate(() => window.heard.contexts[0].suspend());
  await game.press('d');
  await expect.poll(() => states(page)).toEqual(['running']);

  await stopClock(page);
  const before = await notes(page);
  await page.keyboard.down('w');
  await page.clock.runFor(1000);
  expect((await notes(page)) - before).toBe(1);
});

test('mute is remembered', async ({ game, page }) => {
  await game.open('?quest=fountain');
  await game.choose('More', 'Settings', 'Off', 'Close');
  await game.reload();
  await game.playByKeys(['e', 'e']);
  expect(await states(page)).toEqual([]);
});
