import { describe, expect, test, vi } from 'vitest';
import { loadQuest } from '../quest/load.ts';
import { FIELD, openTab, playing, solution, useFakeTimers } from './testing.ts';

useFakeTimers();

test.each(['fountain', 'middle-earth-omens'])('hints alone win %s, at par', async (id) => {
  const tab = openTab();
  tab.starter.startInTab(await loadQuest({ id }), 'hinted');
  while (tab.session.playing) {
    await tab.hints.request();
    // By the words, as a player would: "Step north-east" is ne.
    const [, name] = /^(?:Step )?([\w-]+)/.exec(tab.session.message.text);
    expect(tab.act(name === 'Wait' ? 'wait' : name.replace(/(\w)\w+-?/g, '$1')).refused).toBeNull();
  }
  expect(tab.snapshot()).toMatchObject({ status: 'won', assisted: true, turn: solution(tab).split(' ').length });
});

test('when no win is left, the hint offers the last turn that had one', async () => {
  const tab = playing('seed: 1\n..d.@k.d>');
  tab.act('e w w w w');
  await tab.hints.request();
  const { text, offer } = tab.session.message;
  expect([text, offer.label]).toEqual([expect.stringContaining('No win is left'), 'Go back to turn 3']);
  offer.run();
  expect(tab.snapshot()).toMatchObject({ turn: 3, keys: 1 });
});

describe('at a lost ending', () => {
  const CAUSE = 'The warg springs, and its jaws close. The quest is lost.';
  const assists = (tab) => [...tab.session.game.assists].sort();
  async function caughtAndHinted(map = '>.H..W') {
    const tab = playing(`seed: 1\n${map}`);
    expect(tab.act('e').status).toBe('lost');
    await tab.hints.request();
    return tab;
  }

  test('the hint follows the cause of the loss, and the finished game stays unassisted', async () => {
    const tab = await caughtAndHinted();
    expect(tab.snapshot()).toMatchObject({
      message: `${CAUSE} No win is left from here. There was still one at the start.`,
      assisted: false,
    });
    const { game } = tab.session;
    tab.session.restart();
    expect([game.assists.size, assists(tab)]).toEqual([0, []]);
  });

  test('taking its offer makes the game hinted, in the save too', async () => {
    const tab = await caughtAndHinted();
    expect(tab.session.message.offer.label).toBe('Go back to the start');
    tab.session.message.offer.run();
    expect([tab.snapshot().turn, assists(tab)]).toEqual([0, ['hint', 'undo']]);
    const reloaded = tab.reload();
    await reloaded.starter.resumeTab();
    expect(assists(reloaded)).toEqual(['hint', 'undo']);
  });

  test('so does playing on by undo', async () => {
    const tab = await caughtAndHinted();
    tab.session.undo();
    tab.act('w');
    expect(assists(tab)).toEqual(['hint', 'undo']);
  });

  test('a hint with no turn to name costs nothing, even if play goes on', async () => {
    const tab = await caughtAndHinted('>#H..W');
    tab.session.undo();
    expect(assists(tab)).toEqual(['undo']);
  });

  test('a slow search keeps the cause too', async () => {
    const tab = await caughtAndHinted();
    tab.solver.paused = true;
    const done = tab.hints.request();
    vi.advanceTimersByTime(350);
    expect(tab.snapshot().message).toBe(`${CAUSE} Searching for a way…`);
    tab.session.message.offer.run();
    await done;
    expect(tab.snapshot().message).toBe(`${CAUSE} Hint cancelled.`);
  });
});

test('there is no hint on the Title, after a win or in a replay', async () => {
  const tab = openTab();
  await tab.hints.request();
  tab.start('@>');
  tab.act('e');
  await tab.hints.request();
  tab.starter.watch(tab.session.game);
  await tab.hints.request();
  expect(tab.solver.asked).toEqual([]);
});

describe('a slow hint', () => {
  function ask() {
    const tab = playing(FIELD);
    const progress = [];
    tab.hints.onProgress = (fraction) => progress.push(fraction);
    tab.solver.paused = true;
    return { tab, progress, done: tab.hints.request(), job: tab.solver.waiting[0] };
  }

  test('shows its progress after 350 ms, and is asked for only once', async () => {
    const { tab, progress, done, job } = ask();
    vi.advanceTimersByTime(349);
    job.onProgress(0.2);
    expect(progress).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(tab.session.message.text).toBe('Searching for a way…');
    tab.hints.request();
    job.onProgress(0.5);
    job.resolve({ kind: 'step', move: 'e', turnsLeft: 10 });
    await done;
    expect([progress, tab.solver.asked]).toEqual([[0, 0.5, null], ['hint']]);
    expect(tab.snapshot()).toMatchObject({ assisted: true, message: expect.stringContaining('Step east') });
  });

  test('can be cancelled, and asked for again', async () => {
    const { tab, done } = ask();
    vi.advanceTimersByTime(350);
    tab.session.message.offer.run();
    await done;
    expect(tab.snapshot()).toMatchObject({ message: 'Hint cancelled.', assisted: false });
    tab.solver.paused = false;
    await tab.hints.request();
    expect(tab.session.message.text).toContain('you can win in 10 turns');
  });

  test('is withdrawn by a move, which does not wait for it', async () => {
    const { tab, done, job } = ask();
    tab.act('e');
    job.finish();
    await done;
    vi.runAllTimers();
    expect(tab.snapshot()).toMatchObject({ turn: 1, message: 'You step east.', assisted: false });
  });

  test('that finds nothing leaves the game unassisted', async () => {
    const { tab, done, job } = ask();
    job.resolve({ kind: 'unknown' });
    await done;
    expect([tab.session.message.hint, tab.snapshot().assisted]).toEqual([{ kind: 'unknown' }, false]);
  });

  test('that fails says why', async () => {
    const { tab, done, job } = ask();
    job.reject(new Error('The solver did not load.'));
    await done;
    expect(tab.snapshot()).toMatchObject({ message: 'The solver did not load.', assisted: false });
  });
});

test.each([
  ['middle-earth', true, ['odds']],
  ['middle-earth', false, []],
  ['fountain', true, []],
])('opening %s, with the solver running: %s, asks for %j', async (id, running, asked) => {
  const tab = openTab();
  Object.assign(tab.solver, { running, paused: true });
  tab.starter.startInTab(await loadQuest({ id }));
  expect(tab.solver.asked).toEqual(asked);
});
