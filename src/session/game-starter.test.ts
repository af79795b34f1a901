import { describe, expect, test } from 'vitest';
import { loadQuest } from '../quest/load.ts';
import { exportAll } from '../storage/export-all.ts';
import { resultOf } from '../storage/results.ts';
import { wasCancelled } from '../worker/client.ts';
import { playBuiltIn } from './open-quest.ts';
import { custom, FIELD, openTab, playing } from './testing.ts';

const play = (tab, text = FIELD, options = {}) => tab.starter.play('mine', async () => custom(text), options);
const back = { label: 'Back', run: () => {} };

describe('a saved game', () => {
  test('continues in another tab with the same state and undo history, across a restart', async () => {
    const tab = openTab();
    await playBuiltIn(tab, 'fountain');
    const first = tab.act('e e e');
    tab.session.restart();
    tab.act('s s');
    tab.session.undo();

    const later = tab.anotherTab();
    await playBuiltIn(later, 'fountain');
    expect(later.snapshot()).toEqual({ ...tab.snapshot(), message: 'Welcome back. You are on turn 1.' });
    later.session.redo();
    expect(later.snapshot().turn).toBe(2);
    for (const _ of [1, 2, 3]) later.session.undo();
    expect(later.snapshot()).toMatchObject({ grid: first.grid, seed: first.seed, turn: 3 });
  });

  test('that has ended is one undo behind the new one', async () => {
    const tab = openTab();
    await play(tab);
    tab.act('e e quit');
    const later = tab.reload();
    await play(later);
    expect(later.snapshot()).toMatchObject({ status: 'playing', turn: 0 });
    later.session.undo();
    later.session.undo();
    expect(later.snapshot()).toMatchObject({ status: 'playing', turn: 2 });
  });

  test('that has ended is dropped if the new quest is a different one', async () => {
    const tab = openTab();
    await play(tab, '@>');
    tab.act('e');
    await play(tab, '@.>');
    expect(tab.session.activeGame.history.canUndo).toBe(false);
  });

  test.each([
    ['e', 'won'],
    ['quit', 'playing'],
  ])('that ended with "%s" reopens as %s when wins are to be reopened', async (action, status) => {
    const tab = openTab();
    await play(tab, '@>');
    tab.act(action);
    await play(tab, '@>', { reopen: ['won'] });
    expect(tab.snapshot().status).toBe(status);
  });

  test.each([
    ['damaged', '{"version":1,"attem'],
    ['from a newer version', '{"version":99}'],
  ])('that is %s is kept untouched, explained and exported', async (why, raw) => {
    const tab = openTab();
    tab.device.put('save:mine', raw);
    await play(tab);
    expect(tab.warnings).toEqual([expect.stringContaining(`did not open, because it is ${why}`)]);
    tab.act('e e');
    const later = tab.reload();
    await play(later);
    expect([later.snapshot().turn, later.warnings]).toEqual([2, []]);
    expect(JSON.parse(exportAll(later.device)).items['save:mine']).toBe(raw);
  });

  test.each([
    ['an undo to the start', (tab) => tab.session.undo(tab.act('e').turn)],
    ['a hint on the first turn', (tab) => tab.hints.request()],
  ])('is not continued after %s: Play is a new game, and a fair one', async (_, help) => {
    const tab = openTab();
    await play(tab, '@.>');
    await help(tab);
    const { seed, assisted } = tab.snapshot();
    await play(tab, '@.>');
    expect([assisted, tab.snapshot().seed === seed]).toEqual([true, false]);
    tab.act('e e');
    expect(resultOf(tab.device, 'mine')).toMatchObject({ unassisted: { wins: 1 }, assisted: { wins: 0 } });
  });

  test('that was restarted by a slip is still one undo away after Play', async () => {
    const tab = openTab();
    await play(tab);
    tab.act('e e e');
    tab.session.restart();
    await play(tab);
    tab.session.undo();
    expect(tab.snapshot().turn).toBe(3);
  });

  test('that loads slowly does not replace a game that was begun later', async () => {
    const tab = openTab();
    const loadAfterAnotherGame = async () => {
      const loaded = await loadQuest({ id: 'fountain' });
      tab.start(FIELD, 'later');
      return loaded;
    };
    const slow = tab.starter.play('mine', loadAfterAnotherGame).catch(wasCancelled);
    expect([await slow, tab.snapshot().seed, tab.device.keys()]).toEqual([true, 'later', []]);
  });
});

describe('a tab’s own game', () => {
  test('resumes after a reload, in that tab only', async () => {
    const tab = playing(FIELD, 'friend');
    tab.act('s s');
    const reloaded = tab.reload();
    expect([await reloaded.starter.resumeTab(), await tab.anotherTab().starter.resumeTab()]).toEqual([true, false]);
    expect(reloaded.snapshot()).toEqual(tab.snapshot());
  });

  test('that is left unfinished can be resumed once, even after a reload', async () => {
    const tab = playing(FIELD, 'friend');
    const before = tab.act('s s');
    tab.starter.setTabGameAside();
    tab.stores.tabSlot().clear();
    const reloaded = tab.reload();
    expect(reloaded.stores.leftSlot().unfinishedTurn).toBe(2);
    await reloaded.starter.resumeLeftGame();
    expect([reloaded.snapshot(), reloaded.stores.leftSlot().unfinishedTurn]).toEqual([before, null]);
    expect(await reloaded.reload().starter.resumeTab()).toBe(true);
  });

  test('never replaces the saved game', async () => {
    const tab = openTab();
    await playBuiltIn(tab, 'fountain');
    tab.act('e');
    const before = tab.local.copy();
    tab.starter.startInTab(tab.session.game, 'friend');
    tab.act('s s');
    expect(tab.local.copy()).toEqual(before);
  });

  test('is copied to the device if it will not open', async () => {
    const tab = openTab();
    const slot = tab.stores.tabSlot();
    tab.perTab.setItem(`ring-and-fountain:${slot.key}`, '{"version":7}');
    expect(await tab.starter.resumeTab()).toBe(false);
    expect(tab.warnings).toEqual([expect.stringContaining('newer version')]);
    expect(tab.device.entries()).toEqual([[expect.stringMatching(/^kept:/), '{"version":7}']]);
  });

  test.each([
    [undefined, 1],
    ['7', 1],
    ['other', 0],
  ])('of a quest with the fixed seed 7, under the seed %s, counts %i wins', (seed, wins) => {
    const tab = openTab();
    tab.starter.startInTab(custom('seed: 7\n@>'), seed, 'mine');
    tab.act('e');
    expect(resultOf(tab.device, 'mine').unassisted.wins).toBe(wins);
  });
});

test('a play-test is neither saved nor counted', async () => {
  const tab = openTab();
  tab.starter.playtest(custom('@>'), back);
  expect(tab.act('e').status).toBe('won');
  expect([tab.session.activeGame.back, tab.device.keys(), await tab.starter.resumeTab()]).toEqual([back, [], false]);
});

describe('a replay', () => {
  test('is a copy, which leaves the game alone', () => {
    const tab = playing(FIELD);
    tab.act('e e');
    const { game } = tab.session;
    tab.starter.watch(game, 1);
    expect([tab.snapshot().turn, game.position.turn]).toEqual([1, 2]);
  });

  test.each([
    ['replaces the tab’s game', undefined, false],
    ['keeps the tab’s game if it leads back there', back, true],
  ])('%s', async (_, wayBack, kept) => {
    const tab = playing(FIELD);
    tab.starter.watch(tab.session.game, 0, wayBack);
    expect(await tab.reload().starter.resumeTab()).toBe(kept);
  });

  test('can be taken over, as an assisted game of this tab that counts for nothing', async () => {
    const tab = openTab();
    tab.starter.startInTab(custom('@..>'), '1', 'mine');
    tab.act('e e');
    tab.starter.watch(tab.session.game, 1, back);
    tab.starter.takeOver();
    expect(tab.snapshot()).toMatchObject({ turn: 1, assisted: true, message: 'You take over. Your move.' });
    expect([tab.session.activeGame.back, tab.session.activeGame.history.canRedo]).toEqual([back, false]);
    expect(tab.act('e e').status).toBe('won');
    expect([tab.device.keys(), await tab.reload().starter.resumeTab()]).toEqual([[], true]);
  });
});
