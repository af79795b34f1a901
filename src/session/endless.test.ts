import { expect, test } from 'vitest';
import { resultOf } from '../storage/results.ts';
import { wasCancelled } from '../worker/client.ts';
import { endlessDifficultyOf, endlessName } from './endless.ts';
import { playEndless } from './open-quest.ts';
import { noProgress, openTab, solution } from './testing.ts';

test('only an endless quest’s name holds a difficulty', () => {
  expect([endlessName('hard'), 'fountain', null].map(endlessDifficultyOf)).toEqual(['hard', null, null]);
});

test('an endless quest is continued until it is won, and then there is another', async () => {
  const tab = openTab();
  await playEndless(tab, 'easy', noProgress);
  const { seed } = tab.snapshot();
  await playEndless(tab, 'easy', noProgress);
  expect(tab.act(solution(tab))).toMatchObject({ seed, status: 'won' });
  expect(resultOf(tab.device, 'endless-easy').unassisted.wins).toBe(1);
  await playEndless(tab, 'easy', noProgress);
  expect(tab.snapshot().seed).not.toBe(seed);
});

test('cancelling the generator opens and saves nothing', async () => {
  const tab = openTab();
  tab.solver.paused = true;
  const cancelAtOnce = (job) => {
    const cancel = new AbortController();
    const result = job({ signal: cancel.signal });
    cancel.abort();
    return result;
  };
  expect(await playEndless(tab, 'hard', cancelAtOnce).catch(wasCancelled)).toBe(true);
  expect([tab.snapshot(), tab.device.keys()]).toEqual([null, []]);
});
