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

test('a gamepad alone starts the sound, but not while the window lacks the focus', async ({ game, page }) => {
  await page.clock.install();
  await game.open('?quest=fountain');
  const pushRight = async (focused) => {
    for (const across of [1, 0]) {
      await page.evaluate(
        ([focused, across]) => {
          document.hasFocus = () => focused;
          navigator.getGamepads = () => [{ connected: true, mapping: 'standard', axes: [across, 0], buttons: [] }];
          window.dispatchEvent(new Event('gamepadconnected'));
        },
        [focused, across],
      );
      await page.clock.runFor(100);
    }
  };
  await stopClock(page);
  await pushRight(false);
  expect([await game.turn(), await states(page)]).toEqual([0, []]);
  await pushRight(true);
  await expect.poll(() => states(page)).toEqual(['running']);
  expect(await game.turn()).toBe(1);
});

test('mute is remembered', async ({ game, page }) => {
  await game.open('?quest=fountain');
  await game.choose('More', 'Settings', 'Off', 'Close');
  await game.reload();
  await game.playByKeys(['e', 'e']);
  expect(await states(page)).toEqual([]);
});
