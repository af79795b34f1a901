import { expect, test, vi } from 'vitest';
import { resultOf } from '../storage/results.ts';
import { wasCancelled } from '../worker/client.ts';
import { endlessDifficultyOf, endlessName, hasEndlessQuest } from './endless.ts';
import { playEndless } from './open-quest.ts';
import { custom, openTab, solution } from './testing.ts';

test('only an endless quest’s name holds a difficulty', () => {
  expect([endlessName('hard'), 'fountain', null].map(endlessDifficultyOf)).toEqual(['hard', null, null]);
});

test('an endless quest is continued until it is won, and then there is another', async () => {
  const tab = openTab();
  await playEndless(tab, 'easy');
  const { seed } = tab.snapshot();
  await playEndless(tab, 'easy');
  expect(tab.act(solution(tab))).toMatchObject({ seed, status: 'won' });
  expect(resultOf(tab.device, 'endless-easy').unassisted.wins).toBe(1);
  await playEndless(tab, 'easy');
  expect(tab.snapshot().seed).not.toBe(seed);
});

test('cancelling the generator opens and saves nothing', async () => {
  const tab = openTab();
  tab.solver.paused = true;
  const cancel = new AbortController();
  tab.controls.signal = cancel.signal;
  const opening = playEndless(tab, 'hard').catch(wasCancelled);
  await vi.waitUntil(() => tab.solver.waiting.length > 0);
  cancel.abort();
  expect(await opening).toBe(true);
  expect([tab.snapshot(), tab.device.keys()]).toEqual([null, []]);
});

test('after a capture it is the same quest, one undo away', async () => {
  const tab = openTab();
  await tab.starter.play(endlessName('easy'), async () => custom('seed: 1\n>H..W'));
  const { grid } = tab.snapshot();
  tab.act('e');
  const later = tab.anotherTab();
  expect(hasEndlessQuest(later.device, 'easy')).toBe(true);
  await playEndless(later, 'easy');
  expect(later.snapshot().status).toBe('lost');
  later.session.undo();
  expect(later.snapshot()).toMatchObject({ status: 'playing', grid });
  later.act('w');
  expect(hasEndlessQuest(later.device, 'easy')).toBe(false);
});
