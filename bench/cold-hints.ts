// The first press of H in a page that has just loaded, with an empty cache. The game uses any pause before the
// press to begin its search, so each is also timed with no pause.
import { type BenchBrowser, DESKTOP, ms, openGame } from './browser.ts';
import { HINT_TARGET_MS, type TimedHint, timedHints } from './hints.ts';
import { median, type Row } from './row.ts';

/** A page for every quest would take minutes, so these are the ones where the solver is slowest. */
const QUESTS = 5;
/** About the least time in which a player sees the board and presses a key. */
const REACTION_MS = 300;

/** From the press until the hint's words are in the page. */
async function timeInPage(
  bench: BenchBrowser,
  { id, source, seed, moves }: TimedHint,
  pauseMs: number,
): Promise<number> {
  const isBuiltIn = id === source;
  const { page } = await openGame(bench, DESKTOP, isBuiltIn ? `?quest=${id}&seed=${seed}` : '');
  if (!isBuiltIn) await page.evaluate((text) => window.ringAndFountain.start(text), source);
  await page.evaluate((all) => all.map((move) => window.ringAndFountain.act(move).turn), moves);
  await page.waitForTimeout(pauseMs);
  const time = await page.evaluate(async () => {
    const began = performance.now();
    for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { code: 'KeyH', key: 'h' }));
    while (!window.ringAndFountain.snapshot()?.assisted) {
      if (performance.now() - began > 10_000) throw new Error('No hint came.');
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    return performance.now() - began;
  });
  await page.close();
  return time;
}

async function slowestRow(
  bench: BenchBrowser,
  what: string,
  hints: readonly TimedHint[],
  pauseMs: number,
): Promise<Row> {
  const worstOfEach = hints.filter((hint) => hints.find(({ id }) => id === hint.id) === hint).slice(0, QUESTS);
  const times: number[] = [];
  for (const hint of worstOfEach) times.push(await timeInPage(bench, hint, pauseMs));
  const slowest = Math.max(...times);
  return {
    what: `${what}, pressed ${pauseMs > 0 ? `after ${pauseMs} ms` : 'at once'}, in the ${times.length} quests where the solver is slowest`,
    ours: `${ms(slowest)} at the slowest (median ${ms(median(times))})`,
    beside: worstOfEach.map(({ id }, index) => `${id} ${Math.round(times[index] as number)}`).join(', '),
    target: `${HINT_TARGET_MS} ms or less`,
    met: slowest <= HINT_TARGET_MS,
  };
}

export async function benchColdHints(bench: BenchBrowser): Promise<Row[]> {
  const atStart = timedHints().filter(({ moves }) => moves.length === 0);
  const later = timedHints().filter(({ moves }) => moves.length > 0);
  const rows: Row[] = [];
  for (const pauseMs of [REACTION_MS, 0]) {
    rows.push(await slowestRow(bench, 'A cold first hint at the start', atStart, pauseMs));
    rows.push(await slowestRow(bench, 'A cold first hint after wrong moves', later, pauseMs));
  }
  return rows;
}
