import { expect, test } from 'vitest';
import { loadQuest } from '../quest/load.ts';
import { playRun } from './run.ts';
import { scriptedPlay } from './scripted-play.ts';
import { custom, FIELD, openTab, playing } from './testing.ts';

async function savedAssists(tab) {
  const reloaded = tab.reload();
  await reloaded.starter.resumeTab();
  return [...reloaded.session.game.assists];
}

test('peek shows the turn to come, plays nothing, and is saved as a hint', async () => {
  const tab = openTab();
  tab.starter.startInTab(await loadQuest({ id: 'middle-earth' }), '1');
  const script = scriptedPlay(tab);
  const before = tab.snapshot();
  const peeked = script.peek('se');
  expect(tab.snapshot()).toEqual({ ...before, assisted: true });
  expect(await savedAssists(tab)).toEqual(['hint']);
  expect(script.act('se')).toEqual(peeked);
});

test('undo takes back a turn, and is saved as an undo', async () => {
  const tab = playing(FIELD);
  tab.act('e e');
  expect(scriptedPlay(tab).undo()).toMatchObject({ turn: 1, assisted: true });
  expect(await savedAssists(tab)).toEqual(['undo']);
});

test('a peek that shows nothing costs nothing: after a win, or at no action', () => {
  const tab = playing('@.>');
  expect(() => scriptedPlay(tab).peek('dance')).toThrow('Unknown action');
  tab.act('e e');
  expect(scriptedPlay(tab).peek('w')).toMatchObject({ refused: 'game-over', assisted: false });
});

test('undo and peek throw with no game, and in a run', async () => {
  const tab = openTab();
  const { undo, peek } = scriptedPlay(tab);
  for (const call of [undo, () => peek('e')]) expect(call).toThrow('There is no game');
  tab.solver.ask = async () => ({ quest: custom('seed: 1\n@..>').quest, par: 3 });
  await playRun(tab);
  const before = tab.act('e');
  for (const call of [undo, () => peek('e')]) expect(call).toThrow('A run has no undo or hints');
  expect(tab.snapshot()).toEqual(before);
});
