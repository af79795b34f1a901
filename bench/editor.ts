// What a painted square costs in the editor, with the largest quest that there can be.
import { LIMITS } from '../src/engine/quest.ts';
import { type BenchBrowser, DESKTOP, FRAME_MS, ms, openGame } from './browser.ts';
import { HUGE_QUEST } from './huge-quest.ts';
import { median, type Row } from './row.ts';

const SQUARES = 7;
/** Long enough for the work that the editor puts off until the author pauses. */
const PAUSE_MS = 1000;

const SCENERY = HUGE_QUEST.replace(/[HDOW]/g, '.');
const LARGEST = Array.from({ length: LIMITS.areas }, (_, area) => `[Area ${area + 1}]\n${area ? SCENERY : HUGE_QUEST}`);

/** `piece` is its name in the palette. */
async function benchPiece(bench: BenchBrowser, piece: string, what: string): Promise<Row> {
  const { page, cdp } = await openGame(bench, DESKTOP);
  await page.locator('#create').click();
  const text = page.getByLabel('Quest text');
  // Typing half a megabyte, as `fill` does, takes the browser minutes.
  await text.evaluate((field: HTMLTextAreaElement, value) => {
    field.value = value;
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }, LARGEST.join('\n\n'));
  await page.getByRole('button', { name: /128.*128/ }).waitFor();
  await page.getByRole('button', { name: piece, exact: true }).click();
  const box = await page.getByRole('application', { name: 'Map' }).boundingBox();
  if (!box) throw new Error('The editor shows no map.');

  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> =>
    1000 *
    ((await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  const [atOnce, putOff]: [number[], number[]] = [[], []];
  for (let square = 0; square < SQUARES; square++) {
    const textBefore = await text.inputValue();
    await page.mouse.move(box.x + box.width / 2 + 20 * square, box.y + box.height * 0.7);
    await page.waitForTimeout(square === 0 ? 2 * PAUSE_MS : 100);
    const before = await busy();
    await page.mouse.down();
    await page.mouse.up();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const drawn = await busy();
    await page.waitForTimeout(PAUSE_MS);
    const after = await busy();
    // A click on a square that already holds the piece paints nothing.
    if ((await text.inputValue()) === textBefore) continue;
    atOnce.push(drawn - before);
    putOff.push(after - drawn);
  }
  await page.close();
  if (atOnce.length === 0) throw new Error('No click painted a square.');
  return {
    what,
    ours: `${ms(median(atOnce))}, and ${ms(median(putOff))} more in the next second`,
    beside: `${ms(FRAME_MS)}, one frame`,
    target: 'within one frame',
    met: median(atOnce) <= FRAME_MS,
  };
}

export async function benchEditor(bench: BenchBrowser): Promise<Row[]> {
  return [
    await benchPiece(bench, 'Wall', 'One painted square in the editor, with 32 areas of 128 x 128'),
    await benchPiece(bench, 'Key', 'One painted key, in that quest'),
    await benchPiece(bench, 'Passage', 'One painted passage, in that quest: every other one is an error'),
  ];
}
