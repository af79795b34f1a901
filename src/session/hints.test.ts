import { describe, expect, test, vi } from 'vitest';
import { loadQuest } from '../quest/load.ts';
import { marksOf } from './marks.ts';
import { FIELD, openTab, playing, solution, useFakeTimers } from './testing.ts';

useFakeTimers();

test.each(['fountain', 'middle-earth-omens'])('hints alone win %s, at par', async (id) => {
  const tab = openTab();
  tab.starter.startInTab(await loadQuest({ id }), 'hinted');
  while (tab.session.playing) {
    if (tab.hints.next === 'idea') {
      await tab.hints.request();
      expect(tab.session.message.text).toContain('the marked square');
    }
    await tab.hints.request();
    // By the words, as a player would: "Step north-east" is ne.
    const [, name] = /^(?:Step )?([\w-]+)/.exec(tab.session.message.text);
    expect(tab.act(name === 'Wait' ? 'wait' : name.replace(/(\w)\w+-?/g, '$1')).refused).toBeNull();
  }
  expect(tab.snapshot()).toMatchObject({ status: 'won', assisted: true, turn: solution(tab).split(' ').length });
});

describe('an idea', () => {
  const KEY_IDEA = 'Fetch the key on the marked square (row 1, column 1).';
  async function press(tab) {
    await tab.hints.request();
    return tab.session.message.text;
  }

  test('comes first, with a mark and no arrow, and makes the saved game hinted', async () => {
    const tab = playing('k.@.d>');
    expect([tab.hints.next, await press(tab), tab.hints.next]).toEqual(['idea', KEY_IDEA, 'move']);
    const { game, message } = tab.session;
    expect([message.idea, marksOf(game, message.hint)]).toEqual([{ at: { row: 1, col: 1 } }, []]);
    const reloaded = tab.reload();
    await reloaded.starter.resumeTab();
    expect([...reloaded.session.game.assists]).toEqual(['hint']);
  });

  test('is told once to a player who follows its moves, and the next is told when it is achieved', async () => {
    const tab = playing('k.@.d>');
    await press(tab);
    expect([await press(tab), await press(tab)]).toEqual(Array(2).fill('Step west: you can win in 7 turns.'));
    tab.act('w');
    expect([tab.hints.next, await press(tab)]).toEqual(['move', 'Step west: you can win in 6 turns.']);
    expect([tab.session.message.idea, tab.solver.asked]).toEqual([{ at: { row: 1, col: 1 } }, ['hint']]);
    tab.act('w');
    expect([tab.hints.next, await press(tab)]).toEqual([
      'idea',
      'Open the locked door on the marked square (row 1, column 5).',
    ]);
  });

  test.each([
    ['another move', (tab) => tab.act('e')],
    ['a restart', (tab) => tab.session.restart()],
    ['another game', (tab) => tab.start('k..@.d>')],
    ['an undo to before it', (tab) => tab.session.undo()],
    ['another way to the same turn', (tab) => [tab.session.undo(), tab.act('e')]],
  ])('is found afresh after %s', async (_, change) => {
    const tab = playing('k..@.d>');
    tab.act('w');
    await press(tab);
    change(tab);
    expect([tab.hints.next, await press(tab)]).toEqual(['idea', KEY_IDEA]);
  });

  test('marks its monster where it now stands', async () => {
    const tab = playing('TT....W..TT\nT...~~~..>T\n..H...~....\n......~....\n....~~~....\nT.........T');
    await press(tab);
    expect(tab.session.message.idea.monster).toEqual({ row: 1, col: 7 });
    await press(tab);
    tab.act(tab.session.message.hint.move);
    await press(tab);
    expect(tab.session.message.idea.monster).toEqual({ row: 1, col: 6 });
  });

  test('is not given in a game of chance, whose first press shows the odds', async () => {
    const tab = playing('H....>\n.....N');
    expect([tab.hints.next, await press(tab), tab.hints.next]).toEqual(['move', expect.stringContaining('%'), 'move']);
    expect(tab.session.message.idea).toBeUndefined();
  });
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
    const tab = playing('seed: 1\n>.H..W');
    tab.act('e');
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
    job.finish();
    await done;
    expect([progress, tab.solver.asked]).toEqual([[0, 0.5, null], ['hint']]);
    expect(tab.snapshot()).toMatchObject({
      assisted: true,
      message: expect.stringContaining('Head for the way onward'),
    });
  });

  test('can be cancelled, and asked for again', async () => {
    const { tab, done } = ask();
    vi.advanceTimersByTime(350);
    tab.session.message.offer.run();
    await done;
    expect(tab.snapshot()).toMatchObject({ message: 'Hint cancelled.', assisted: false });
    tab.solver.paused = false;
    await tab.hints.request();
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

test('once the first move is possible, Middle Earth’s odds are asked for even if the solver is not running', async () => {
  const tab = openTab();
  Object.assign(tab.solver, { running: false, paused: true });
  tab.starter.startInTab(await loadQuest({ id: 'middle-earth' }));
  tab.hints.allowEarlyStart();
  expect(tab.solver.asked).toEqual(['odds']);
  for (const id of ['fountain', 'middle-earth']) tab.starter.startInTab(await loadQuest({ id }));
  expect(tab.solver.asked).toEqual(['odds', 'odds']);
});

test('a search starts from the rest of the last win, if that was not proved the shortest', async () => {
  const tab = playing('k.@.d>');
  const { ask } = tab.solver;
  const known = [];
  tab.solver.ask = async (name, question, controls) => {
    const answer = await ask(name, question, controls);
    if (name !== 'hint') return answer;
    known.push(question.knownWin?.join(' '));
    return { ...answer, unprovedWin: 'w w e e e e e'.split(' ') };
  };
  await tab.hints.request();
  tab.act('w');
  await tab.hints.request();
  expect(tab.session.message.text).toBe('Step west: you can win in 6 turns, and perhaps in fewer.');
  tab.act('w');
  await tab.hints.request();
  expect(known).toEqual([undefined, 'e e e e e']);
});
