import { expect, test, vi } from 'vitest';
import { fatalMoves } from '../engine/danger.ts';
import { findSquares } from '../engine/grid.ts';
import { isGoal } from '../engine/pieces.ts';
import { isBeside } from '../engine/squares.ts';
import { terrainOf } from '../engine/state.ts';
import { builtIns, isStage } from '../quest/load.ts';
import { NO_SAFE_STEP } from '../text/controls.ts';
import { playBuiltIn } from './open-quest.ts';
import { FIELD, openTab, playing, useFakeTimers } from './testing.ts';

useFakeTimers();

const at = (row, col) => ({ row, col });

test('a tap beside the hero steps, and a tap on the hero waits where that is allowed', () => {
  const tab = playing(FIELD);
  tab.walk.tap(at(3, 3));
  tab.walk.tap(at(3, 3));
  expect(tab.session.game.actions).toEqual(['se', 'wait']);
  tab.start('@.>');
  tab.walk.tap(at(1, 1));
  expect(tab.snapshot()).toMatchObject({ turn: 0, refused: expect.any(String) });
});

test('a far tap walks the previewed squares: one at once, then one every 110 ms', async () => {
  const tab = playing('@....>');
  expect([tab.walk.preview(at(1, 4)), tab.walk.preview(at(1, 1))]).toEqual([[at(1, 2), at(1, 3), at(1, 4)], []]);
  tab.walk.tap(at(1, 4));
  expect(tab.walk.ahead).toEqual([at(1, 3), at(1, 4)]);
  let finished = false;
  tab.walk.finished().then(() => {
    finished = true;
  });
  const after = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    return [tab.snapshot().turn, finished];
  };
  expect([await after(109), await after(1), await after(110), await after(999)]).toEqual([
    [1, false],
    [2, false],
    [3, true],
    [3, true],
  ]);
});

test.each([
  ['a move', (tab) => tab.act('s'), at(3, 5)],
  ['an undo', (tab) => tab.session.undo(), at(2, 4)],
  ['a message', (tab) => tab.session.tell({ text: 'Hello.' }), at(2, 5)],
  ['another tap', (tab) => tab.walk.tap(at(2, 2)), at(2, 2)],
  ['another game', (tab) => tab.start(FIELD), at(2, 2)],
])('%s ends a walk', async (_, interrupt, hero) => {
  const tab = playing(`moves: 4\n${FIELD}`);
  tab.walk.tap(at(2, 12));
  const finished = tab.walk.finished();
  vi.advanceTimersByTime(250);
  interrupt(tab);
  await finished;
  vi.runAllTimers();
  expect(tab.snapshot().hero).toEqual(hero);
});

test('with monsters about, a far tap takes one step toward it', () => {
  const tab = playing('H......>#O');
  expect(tab.walk.preview(at(1, 6))).toEqual([at(1, 2)]);
  tab.walk.tap(at(1, 6));
  vi.runAllTimers();
  expect(tab.snapshot()).toMatchObject({ turn: 1, hero: at(1, 2) });
});

test('a tap that leads nowhere says why, and takes no turn', () => {
  const tab = playing('>@.T..');
  const opening = tab.snapshot().message;
  tab.walk.tap(at(1, 4));
  expect(tab.snapshot()).toMatchObject({ turn: 0, refused: 'occupied', message: expect.stringContaining('tree') });
  tab.walk.tap(at(1, 6));
  expect(tab.snapshot()).toMatchObject({ turn: 0, refused: null, message: expect.stringMatching(/way/) });
  expect(tab.snapshot().message).not.toBe(opening);
  expect(tab.walk.preview(at(1, 6))).toEqual([]);
});

test('taps do nothing in a replay', () => {
  const tab = playing(FIELD);
  tab.starter.watch(tab.session.game);
  const before = tab.snapshot();
  tab.walk.tap(at(2, 3));
  expect([tab.snapshot(), tab.walk.preview(at(2, 9))]).toEqual([before, []]);
});

test('the Fountain is won by taps on far squares', async () => {
  const tab = openTab();
  await playBuiltIn(tab, 'fountain');
  const walk = (row, col) => {
    tab.walk.tap(at(row, col));
    vi.runAllTimers();
    return tab.snapshot();
  };
  expect(walk(3, 9)).toMatchObject({ area: 'Dungeon', turn: 8, message: 'You enter the dungeon.' });
  expect(walk(8, 9)).toMatchObject({ turn: 8, message: expect.stringContaining('locked door') });
  expect(walk(2, 9)).toMatchObject({ keys: 1 });
  expect(walk(8, 9)).toMatchObject({ status: 'won', turn: 38 });
});

test('in no stage do taps on the goal step onto a cross', async () => {
  const stopped = [];
  for (const { id } of (await builtIns()).filter((each) => isStage(each.id))) {
    const tab = openTab();
    await playBuiltIn(tab, id);
    for (let taps = 0; taps < 12 && tab.session.playing; taps++) {
      const { quest, state } = tab.session.game;
      const [goal] = findSquares(terrainOf(state), isGoal);
      if (!goal || isBeside(state.hero, goal, quest.moves)) break;
      const crosses = fatalMoves(quest, state);
      const before = tab.session.game.actions.length;
      tab.walk.tap(goal);
      expect(crosses, id).not.toContain(tab.session.game.actions[before]);
    }
    if (tab.snapshot().message === NO_SAFE_STEP) stopped.push(id);
  }
  expect(stopped).toContain('road-03');
});

test('a far tap stops before a cross and says why, but a tap on the cross steps there', () => {
  const tab = playing('omens: yes\nH..W.>');
  tab.walk.tap(at(1, 6));
  expect([tab.snapshot(), tab.walk.preview(at(1, 6))]).toMatchObject([{ turn: 0, message: NO_SAFE_STEP }, []]);
  tab.walk.tap(at(1, 2));
  expect(tab.snapshot().status).toBe('lost');
});

test('a walk stops before a passage that ends in capture', () => {
  const tab = playing('omens: yes\n[A]\nH..X\n[B]\nXW.>');
  tab.walk.tap(at(1, 4));
  vi.runAllTimers();
  expect(tab.snapshot()).toMatchObject({ status: 'playing', turn: 2, message: NO_SAFE_STEP });
});
