// A game with thousands of restarts behind it, each of which holds a move, beside one with a single restart.
import type { Page } from '@playwright/test';
import { Game } from '../src/game/game.ts';
import { History } from '../src/game/history.ts';
import { loadQuest } from '../src/quest/load.ts';
import { LocalStore } from '../src/storage/local-store.ts';
import { randomId } from '../src/storage/random-id.ts';
import { SaveSlot } from '../src/storage/saves.ts';
import { type BenchBrowser, DESKTOP, ms, openGame, ready } from './browser.ts';
import { pressCard } from './long-play.ts';
import { median, type Row } from './row.ts';

const RESTARTS = 5000;
/** Enough that the mean takes in the restarts that write the whole save. */
const TIMED = 80;

/** Restarts and makes a move, again and again. Gives the mean time of a restart with its save. */
function restart(page: Page, count: number): Promise<number> {
  return page.evaluate(async (times) => {
    let total = 0;
    for (let done = 0; done < times; done++) {
      const began = performance.now();
      for (const type of ['keydown', 'keyup'])
        window.dispatchEvent(new KeyboardEvent(type, { code: 'KeyR', key: 'R', shiftKey: true }));
      total += performance.now() - began;
      if (window.ringAndFountain.act('e').turn !== 1) throw new Error('The game did not restart.');
      await new Promise(requestAnimationFrame);
    }
    return total / times;
  }, count);
}

/** The items that the game stores for so many restarts. Playing them in the page would take most of a minute. */
async function savedItems(restarts: number): Promise<[key: string, raw: string][]> {
  const history = new History([new Game(await loadQuest({ id: 'fountain' }), randomId(), randomId())]);
  for (let done = 0; done <= restarts; done++) {
    if (done > 0) history.restart(randomId(), randomId());
    history.act('e');
  }
  // With no storage, a store keeps its items in memory.
  const store = new LocalStore(() => {
    throw new Error('There is no storage.');
  });
  SaveSlot.for(store, 'fountain').write({ history, name: 'fountain', keepSeed: false });
  return store.entries();
}

async function timesAfter(bench: BenchBrowser, restarts: number): Promise<{ continuing: number; restart: number }> {
  const { page } = await openGame(bench, DESKTOP);
  await page.evaluate(
    (items) => {
      for (const [key, raw] of items) localStorage.setItem(`ring-and-fountain:${key}`, raw);
    },
    await savedItems(restarts),
  );
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.reload();
    await ready(page);
    times.push(await pressCard(page));
  }
  if ((await page.evaluate(() => window.ringAndFountain.snapshot()?.turn)) !== 1)
    throw new Error('The save did not open.');
  const result = { continuing: median(times), restart: await restart(page, TIMED) };
  await page.close();
  return result;
}

export async function benchRestarts(bench: BenchBrowser): Promise<Row[]> {
  const [early, late] = [await timesAfter(bench, 1), await timesAfter(bench, RESTARTS)];
  const row = (what: string, time: number, first: number, beside: string): Row => ({
    what,
    ours: `${ms(time)} (${(time / first).toFixed(2)}x)`,
    beside: `${ms(first)}, ${beside}`,
    target: '2x or less',
    met: time <= 2 * first,
  });
  return [
    row(`A restart after 5,000 restarts, mean of ${TIMED}`, late.restart, early.restart, `the first ${TIMED}`),
    row('Continuing that game', late.continuing, early.continuing, 'after one restart'),
  ];
}
