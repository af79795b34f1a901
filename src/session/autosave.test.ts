import { expect, test } from 'vitest';
import { loadQuest } from '../quest/load.ts';
import { exportAll } from '../storage/backup.ts';
import { resultOf } from '../storage/results.ts';
import { playBuiltIn } from './open-quest.ts';
import { custom, openTab, workedGame } from './testing.ts';

const QUEST = 'wait: yes\nmoves: 4\n>.H...W';
const play = (tab) => tab.starter.play('mine', async () => custom(QUEST));

async function savedSnapshot(tab) {
  const other = tab.anotherTab();
  await play(other);
  return other.snapshot();
}

test('a turn, an undo and a hint are saved; a refusal and a message write nothing', async () => {
  const tab = openTab();
  await play(tab);
  tab.act('w');
  expect(await savedSnapshot(tab)).toMatchObject({ turn: 1, assisted: false });
  await tab.hints.request();
  expect(await savedSnapshot(tab)).toMatchObject({ turn: 1, assisted: true });
  tab.session.undo();
  expect(await savedSnapshot(tab)).toMatchObject({ turn: 0 });
  const { written } = tab.local;
  tab.act('n');
  tab.session.tell({ text: 'Hello.' });
  expect(tab.local.written).toBe(written);
});

test('wins and losses are counted, with assisted games apart; a quit and a redo are not', async () => {
  const tab = openTab();
  await play(tab);
  for (const actions of ['quit', 'e e', 'w w']) {
    tab.session.restart();
    tab.act(actions);
  }
  tab.session.undo();
  tab.session.redo();
  tab.session.undo(2);
  tab.act('wait w w');
  expect(resultOf(tab.device, 'mine')).toMatchObject({
    unassisted: { wins: 1, losses: 1, fewest: 2 },
    assisted: { wins: 1, losses: 0, fewest: 3 },
  });
});

test('a tab that another has overtaken warns once, and keeps its game to itself', async () => {
  const tab = openTab();
  await playBuiltIn(tab, 'fountain');
  tab.act('e');
  const other = tab.anotherTab();
  await playBuiltIn(other, 'fountain');
  other.act('e e');
  const progress = tab.local.copy();
  tab.act('w s');
  expect(tab.warnings).toEqual([expect.stringContaining('another tab')]);
  expect(tab.local.copy()).toEqual(progress);
  const reloaded = tab.reload();
  await reloaded.starter.resumeTab();
  expect(reloaded.snapshot()).toEqual(tab.snapshot());
});

function refuse(name) {
  return () => {
    throw new DOMException('No.', name);
  };
}

test.each([
  ['full', { setItem: refuse('QuotaExceededError') }],
  [
    'blocked',
    Object.fromEntries(['getItem', 'setItem', 'removeItem', 'key'].map((name) => [name, refuse('SecurityError')])),
  ],
])(
  'with storage %s both classics finish, with a warning, the old save intact and export working',
  async (trouble, faults) => {
    const healthy = openTab();
    await playBuiltIn(healthy, 'fountain');
    healthy.act('e');
    const old = healthy.local.copy();

    const tab = openTab({ ...healthy.local, ...faults }, { ...healthy.perTab, ...faults });
    await playBuiltIn(tab, 'fountain');
    const moves = workedGame('the adventurer finds the fountain').actions.split(' ');
    expect(tab.act(moves.slice(tab.snapshot().turn).join(' ')).status).toBe('won');
    expect(tab.warnings[0]).toContain(`storage is ${trouble}`);
    expect(Object.keys(JSON.parse(exportAll(tab.device)).items)).toEqual([
      'result:fountain',
      'save:fountain',
      'save:fountain:tail',
    ]);
    tab.starter.startInTab(await loadQuest({ id: 'middle-earth' }), 'shire');
    expect(tab.act(workedGame('Frodo reaches Mount Doom').actions).status).toBe('won');
    expect(healthy.local.copy()).toEqual(old);
  },
);
