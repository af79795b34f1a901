// Long games, as the page has them.
import type { Page } from '@playwright/test';
import { type BenchBrowser, DESKTOP, FRAME_MS, ms, openGame, ready } from './browser.ts';
import { median, type Row } from './row.ts';

/** The longest wait that still feels immediate. */
const UNNOTICED_MS = 100;

/** Paces to and fro, and gives the mean time of a turn with its save. */
function pace(page: Page, turns: number): Promise<number> {
  return page.evaluate(async (count) => {
    const began = performance.now();
    for (let turn = 0; turn < count; turn++) window.ringAndFountain.act(turn % 2 ? 'w' : 'e');
    const time = (performance.now() - began) / count;
    await window.ringAndFountain.settled();
    return time;
  }, turns);
}

/** From pressing a Title card to the drawn game. */
export function pressCard(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const began = performance.now();
    document.querySelector<HTMLElement>('[data-quest=fountain]')?.click();
    while (!window.ringAndFountain.snapshot()) await new Promise((resolve) => setTimeout(resolve));
    await window.ringAndFountain.settled();
    return performance.now() - began;
  });
}

async function benchLongGame(bench: BenchBrowser): Promise<Row[]> {
  const { page } = await openGame(bench, DESKTOP);
  await pressCard(page);
  const costs: number[] = [];
  for (let thousand = 0; thousand < 10; thousand++) costs.push(await pace(page, 1000));
  const [early, late] = [median(costs.slice(1, 4)), median(costs.slice(-3))];
  const resuming: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.reload();
    await ready(page);
    resuming.push(await pressCard(page));
  }
  await page.evaluate(() => location.assign(`#${window.ringAndFountain.record()}`));
  const scrubs = await page.getByRole('slider').evaluate(async (slider: HTMLInputElement) => {
    const times: number[] = [];
    for (let jump = 1; jump <= 60; jump++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      slider.valueAsNumber = (jump * 6113) % 10_001;
      slider.dispatchEvent(new Event('input'));
      await window.ringAndFountain.settled();
      times.push(performance.now() - began);
    }
    return times;
  });
  await page.close();
  const quick = (what: string, time: number, most: number): Row => ({
    what,
    ours: ms(time),
    beside: '',
    target: `${ms(most)} or less`,
    met: time <= most,
  });
  return [
    {
      what: 'A turn with its save, turns 7,001 to 10,000',
      ours: ms(late),
      beside: `${ms(early)}, turns 1,001 to 4,000`,
      target: 'no growth (1.2x)',
      met: late <= 1.2 * early,
    },
    quick('Continuing a game of 10,000 turns', median(resuming), 2 * UNNOTICED_MS),
    quick('Scrubbing it to any turn', median(scrubs), FRAME_MS),
  ];
}

async function benchHeap(bench: BenchBrowser): Promise<Row> {
  const { page, cdp } = await openGame(bench, DESKTOP, '?quest=fountain');
  const heapAfter = async (restarts: number): Promise<number> => {
    for (let round = 0; round < restarts; round++) {
      // Each turn is drawn, and the next cuts its animation short, as in quick play.
      for (let turn = 0; turn < 10; turn++) {
        await page.keyboard.press(turn % 2 ? 'a' : 'd');
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await page.keyboard.press('Shift+R');
    }
    // A new game lets the undo history go.
    await page.evaluate(() => window.ringAndFountain.start('fountain'));
    await cdp.send('HeapProfiler.collectGarbage');
    return (await cdp.send('Runtime.getHeapUsage')).usedSize;
  };
  const [first, last] = [await heapAfter(10), await heapAfter(90)];
  await page.close();
  const MB = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
  return {
    what: 'Heap after 1,000 turns and 100 restarts, the undo history aside',
    ours: `${MB(last)} (${(last / first).toFixed(2)}x)`,
    beside: `${MB(first)}, after 10 restarts`,
    target: 'within 10%',
    met: last <= 1.1 * first,
  };
}

export async function benchLongPlay(bench: BenchBrowser): Promise<Row[]> {
  return [...(await benchLongGame(bench)), await benchHeap(bench)];
}
