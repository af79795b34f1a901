import { expect, test, vi } from 'vitest';
import { mustRead } from '../quest/read.ts';
import { exportAll } from '../storage/export-all.ts';
import { planImport } from '../storage/plan-import.ts';
import { bestRun } from '../storage/runs.ts';
import { endingButtons } from './ending-summary.ts';
import { openLink } from './links.ts';
import { playRun } from './run.ts';
import { runCommand } from './run-command.ts';
import { openTab, solution } from './testing.ts';

const [WIN, SLOW_WIN, RING_WIN, LOSS] = ['w w', 'wait w w', 'ring w w', 'e e e'];

/** A tab whose every board is one short quest. */
function withShortBoards(tab = openTab()) {
  tab.solver.ask = async () => ({ quest: mustRead('seed: 1\nwait: yes\nmoves: 4\n>.H......W'), par: 2 });
  return tab;
}

async function playGames(tab, ...games) {
  for (const actions of games) {
    await playRun(tab);
    tab.act(actions);
  }
  return tab.session.activeGame.run.after;
}

test.each([
  [[WIN], { depth: 2, lives: 3, ringUses: 4, score: 100 }],
  [[SLOW_WIN], { depth: 2, ringUses: 3, score: 95 }],
  [[RING_WIN, WIN], { depth: 3, ringUses: 3, score: 295 }],
  [['ring quit'], { depth: 1, lives: 2, ringUses: 2, score: 0, over: false }],
  [[WIN, LOSS, LOSS, LOSS], { depth: 2, lives: 0, over: true }],
  [[LOSS, ...Array(10).fill(WIN)], { depth: 11, lives: 2, score: 5500 + 1000, over: true }],
])('the games %j leave a run at %j', async (games, standing) => {
  expect(await playGames(withShortBoards(), ...games)).toMatchObject(standing);
});

test('a run has no undo, restart or hint, and neither closing the tab nor a second tab gives one', async () => {
  const tab = withShortBoards();
  await playGames(tab, 'e');
  for (const command of ['undo', 'restart', 'hint']) {
    runCommand(tab, command);
    expect(tab.snapshot()).toMatchObject({
      turn: 1,
      assisted: false,
      message: expect.stringContaining('A run has no'),
    });
  }
  const other = withShortBoards(tab.anotherTab());
  await playRun(other);
  expect(other.snapshot().grid).toEqual(tab.snapshot().grid);
  expect(other.act('e e').status).toBe('lost');
  tab.act('w');
  await vi.waitUntil(() => tab.snapshot().turn === 0);
  expect([tab.session.activeGame.run.before.lives, tab.warnings]).toEqual([
    2,
    [expect.stringContaining('another tab')],
  ]);
});

test('the best depth and score outlast a worse run and an import; the next run has another seed', async () => {
  const tab = withShortBoards();
  const { seed } = await playGames(tab, WIN, WIN, LOSS, LOSS, LOSS);
  expect(endingButtons(tab.session.activeGame)).toEqual(['run-new', 'run-share']);
  await tab.session.activeGame.run.next();
  expect(tab.session.activeGame.run.before.seed).not.toBe(seed);
  await playGames(tab, WIN);
  const elsewhere = withShortBoards();
  await playGames(elsewhere, SLOW_WIN);
  planImport(elsewhere.device, exportAll(tab.device)).applyResults();
  for (const { device } of [tab, elsewhere]) expect(bestRun(device)).toMatchObject({ depth: 3, score: 300 });
});

test('a shared seed gives the same boards, in its tab only, and sets no record', async () => {
  const [own, friend] = [openTab(), openTab()];
  await playRun(own);
  await openLink(friend, `?run=${own.session.activeGame.run.before.seed}`);
  expect(friend.snapshot()).toEqual(own.snapshot());
  expect(friend.snapshot().ring).toEqual({ uses: 3, turns: 0 });
  expect([friend.act(solution(friend)).status, friend.device.keys()]).toEqual(['won', []]);
  const reloaded = friend.reload();
  await openLink(reloaded, `?run=${own.session.activeGame.run.before.seed}`);
  expect(reloaded.session.activeGame.run.before.depth).toBe(2);
});
