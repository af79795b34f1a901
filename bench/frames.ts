// How soon a press is drawn, and what a frame costs.
import type { Page } from '@playwright/test';
import { type BenchBrowser, DESKTOP, FRAME_MS, ms, openGame, PHONE, slowProcessor } from './browser.ts';
import { HUGE_QUEST } from './huge-quest.ts';
import { median, percentile95, type Row } from './row.ts';

const ASLEEP_MS = 11_000;
const FINGER_MS = 60;

interface Probed {
  times: number[];
}

const collect = (page: Page): Promise<number[]> => page.evaluate(() => (window as unknown as Probed).times.splice(0));
const settle = (page: Page): Promise<void> => page.evaluate(() => window.ringAndFountain.settled());

/** Runs in the page: from each press, by its own timestamp, to the end of the first frame drawn after it. */
function timePresses(): void {
  const times: number[] = [];
  Object.assign(window, { times });
  let frames = 0;
  for (const type of ['keydown', 'pointerup']) {
    window.addEventListener(
      type,
      () => {
        frames = window.ringAndFountain.frames();
      },
      true,
    );
    window.addEventListener(type, ({ timeStamp }) => {
      const check = (): unknown =>
        window.ringAndFountain.frames() > frames
          ? times.push(performance.now() - timeStamp)
          : requestAnimationFrame(check);
      check();
    });
  }
}

/** Runs in the page: the script time of every animation frame. */
function timeFrames(): void {
  const times: number[] = [];
  const request = window.requestAnimationFrame.bind(window);
  const timed = (draw: FrameRequestCallback): number =>
    request((now) => {
      const began = performance.now();
      draw(now);
      times.push(performance.now() - began);
    });
  Object.assign(window, { times, requestAnimationFrame: timed });
}

async function benchPresses(bench: BenchBrowser): Promise<Row[]> {
  const { page, cdp } = await openGame(bench, PHONE, '?quest=fountain');
  // Playwright's own tap sends both ends at once, so that the second would be timed while it waits for the first.
  const tap = async (point: { x: number; y: number }): Promise<void> => {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await page.waitForTimeout(FINGER_MS);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await page.evaluate(timePresses);
  const press = async (count: number): Promise<void> => {
    const point = await page.evaluate(() => window.ringAndFountain.squareCenter(2, 2));
    if (count % 2 === 0) await page.keyboard.press('d');
    else if (point) await tap(point);
    await settle(page);
  };
  for (let count = 0; count < 100; count++) {
    await press(count);
    await page.waitForTimeout(30);
  }
  const awake = await collect(page);
  for (let count = 0; count < 2; count++) {
    await page.waitForTimeout(ASLEEP_MS);
    await press(count);
  }
  const asleep = await collect(page);
  await page.close();
  const row = (what: string, times: number[]): Row => ({
    what: `${what} of ${times.length}`,
    ours: ms(percentile95(times)),
    beside: `${ms(FRAME_MS)}, one frame`,
    target: 'within one frame',
    met: percentile95(times) <= FRAME_MS,
  });
  return [
    row('Key or tap to the changed frame, 95th percentile', awake),
    row('The same from sleep, the slower', asleep),
  ];
}

async function benchScript(bench: BenchBrowser): Promise<Row[]> {
  const tab = await openGame(bench, DESKTOP);
  const { page } = tab;
  await page.evaluate(timeFrames);
  const opening: number[] = [];
  for (let round = 0; round < 5; round++) {
    opening.push(
      await page.evaluate(async (text) => {
        const began = performance.now();
        await window.ringAndFountain.start(text);
        return performance.now() - began;
      }, HUGE_QUEST),
    );
  }
  await slowProcessor(tab);
  const frameTimes = async (quest: string, actions: string[], rounds: number): Promise<number[]> => {
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await page.evaluate((text) => window.ringAndFountain.start(text, 'shire'), quest);
      await collect(page);
      for (const action of actions) {
        await page.evaluate((each) => window.ringAndFountain.act(each).turn, action);
        await settle(page);
      }
      times.push(...(await collect(page)));
    }
    return times;
  };
  const row = (what: string, times: number[]): Row => ({
    what: `Script time a frame, CPU slowed 4x: ${what}`,
    ours: `${ms(median(times))} (95th percentile ${ms(percentile95(times))})`,
    beside: `${ms(FRAME_MS)}, one frame`,
    target: 'a half or less',
    met: median(times) <= FRAME_MS / 2,
  });
  const rows = [
    row('the Ring’s destruction', await frameTimes('middle-earth', ['cheat-win'], 2)),
    row('scrolling 128 x 128 with 64 monsters', await frameTimes(HUGE_QUEST, Array(40).fill('e'), 1)),
    {
      what: 'Opening 128 x 128 with 64 monsters',
      ours: ms(median(opening)),
      beside: '',
      target: '1 s or less',
      met: median(opening) <= 1000,
    },
  ];
  await page.close();
  return rows;
}

export async function benchFrames(bench: BenchBrowser): Promise<Row[]> {
  return [...(await benchScript(bench)), ...(await benchPresses(bench))];
}
