import { expect, test, vi } from 'vitest';
import { mustRead } from '../../quest/read.ts';
import { openTab, useFakeTimers } from '../../session/testing.ts';
import { verdict } from '../../solver/verdict.ts';
import { playDraft, watchSolution } from './play.ts';

const BACK = { label: 'Back to editor', run: () => {} };

useFakeTimers();

test('the solution is replayed from the start to a win, with the dice that it was found for', () => {
  const tab = openTab();
  const quest = mustRead('H....>\n.....N');
  const found = verdict(quest);
  watchSolution(tab, quest, found, BACK);
  expect(tab.snapshot().turn).toBe(0);
  vi.runAllTimers();
  expect(tab.snapshot()).toMatchObject({ status: 'won', turn: found.actions.length, seed: found.seed });
});

test('the game of a draft continues until its map changes', async () => {
  const tab = openTab();
  const turnOn = async (text) => {
    await playDraft(tab, 'mine', mustRead(text), BACK);
    return tab.snapshot().turn;
  };
  await turnOn('@..>');
  tab.act('e');
  expect([await turnOn('title: New\n@..>'), await turnOn('@...>')]).toEqual([1, 0]);
});

test('a draft’s game shows its latest words, and its outdated saves go, with a word if one was unfinished', async () => {
  const tab = openTab();
  await playDraft(tab, 'other', mustRead('@..>'), BACK);
  await playDraft(tab, 'mine', mustRead('title: Old\n@..>'), BACK);
  tab.act('e');
  await playDraft(tab, 'mine', mustRead('title: New\n@..>'), BACK);
  expect([tab.session.game.quest.title, tab.warnings]).toEqual(['New', []]);
  for (const text of ['@...>', '@....>']) await playDraft(tab, 'mine', mustRead(text), BACK);
  expect(tab.device.keys('save:own-mine')).toHaveLength(2);
  expect(tab.device.keys('save:own-other')).toHaveLength(2);
  expect(tab.warnings).toEqual([expect.stringContaining('old version')]);
});
