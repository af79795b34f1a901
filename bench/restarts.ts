// A game with thousands of restarts behind it, each of which holds a move, beside one with a single restart.
import type { Page } from '@playwright/test';
import { type BenchBrowser, DESKTOP, ms, openGame, ready } from './browser.ts';
import { pressCard } from './long-play.ts';
import { median, type Row } from './row.ts';

const RESTARTS = 5000;
/** Enough that the mean takes in the restarts that write the whole save. */
const TIMED = 200;

/** Makes a move and restarts, again and again. Gives the mean time of a restart with its save. */
function restart(page: Page, count: number): Promise<number> {
  return page.evaluate(async (times) => {
    let total = 0;
    for (let done = 0; done < times; done++) {
      if (window.ringAndFountain.act('e').turn !== 1) throw new Error('The game did not restart.');
      const began = performance.now();
      for (const type of ['keydown', 'keyup'])
        window.dispatchEvent(new KeyboardEvent(type, { code: 'KeyR', key: 'R', shiftKey: true }));
      total += performance.now() - began;
      if (done % 50 === 0) await new Promise(requestAnimationFrame);
    }
    return total / times;
  }, count);
}

/** Leaves the game on its first turn, times continuing it, and restarts it. */
async function timeContinuing(page: Page): Promise<number> {
  await page.evaluate(() => window.ringAndFountain.act('e').turn);
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    await page.reload();
    await ready(page);
    times.push(await pressCard(page));
  }
  await page.keyboard.press('Shift+R');
  return median(times);
}

export async function benchRestarts(bench: BenchBrowser): Promise<Row[]> {
  const { page } = await openGame(bench, DESKTOP);
  await pressCard(page);
  await restart(page, 1);
  const continuingEarly = await timeContinuing(page);
  // Both are timed just after a reload, so that neither has warmer code.
  const early = await restart(page, TIMED);
  await restart(page, RESTARTS - TIMED);
  const continuingLate = await timeContinuing(page);
  const late = await restart(page, TIMED);
  await page.close();
  const row = (what: string, time: number, first: number, beside: string): Row => ({
    what,
    ours: `${ms(time)} (${(time / first).toFixed(2)}x)`,
    beside: `${ms(first)}, ${beside}`,
    target: '2x or less',
    met: time <= 2 * first,
  });
  return [
    row(`A restart after 5,000 restarts, mean of ${TIMED}`, late, early, `the first ${TIMED}`),
    row('Continuing that game', continuingLate, continuingEarly, 'after one restart'),
  ];
}
