import { describe, expect, test } from 'vitest';
import exported from '../../fixtures/version-1/export.json?raw';
import { loadQuest } from '../quest/load.ts';
import { exportAll } from '../storage/export-all.ts';
import { planImport } from '../storage/plan-import.ts';
import { resultOf } from '../storage/results.ts';
import { playBuiltIn } from './open-quest.ts';
import { listResults } from './result-list.ts';
import { unsavedWork } from './stores.ts';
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

test('wins and losses are counted, with assisted games apart; a quit is not', async () => {
  const tab = openTab();
  await play(tab);
  for (const actions of ['quit', 'e e', 'w w']) {
    tab.session.restart();
    tab.act(actions);
  }
  tab.session.restart();
  tab.act('w');
  tab.session.undo();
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
    expect(unsavedWork(tab.stores).reason).toContain(`storage is ${trouble}`);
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

test('what was played while storage was full is all written once there is room, the win too', async () => {
  const tab = openTab();
  const heard = [];
  tab.device.subscribe(() => heard.push(tab.device.trouble));
  await play(tab);
  tab.local.room = 0;
  tab.act('w w');
  tab.session.restart();
  tab.act('w');
  tab.session.open(null);
  expect([heard, resultOf(tab.anotherTab().device, 'mine').unassisted.wins]).toEqual([['full'], 0]);
  tab.local.room = Number.POSITIVE_INFINITY;
  tab.device.retry();
  expect([heard, unsavedWork(tab.stores)]).toEqual([['full', null], null]);
  expect([await savedSnapshot(tab), resultOf(tab.anotherTab().device, 'mine')]).toMatchObject([
    { turn: 1 },
    { unassisted: { wins: 1 } },
  ]);
});

test('what waits for room never replaces what another tab has saved since', async () => {
  const tab = openTab();
  await play(tab);
  tab.local.room = 0;
  tab.act('w w');
  tab.local.room = Number.POSITIVE_INFINITY;
  const other = tab.anotherTab();
  await play(other);
  other.act('e e');
  other.session.restart();
  other.act('w');
  tab.device.retry();
  expect(resultOf(other.device, 'mine').unassisted).toMatchObject({ wins: 1, losses: 1 });
  expect(unsavedWork(tab.stores)).not.toBeNull();
  tab.session.undo(2);
  expect([await savedSnapshot(tab), unsavedWork(tab.stores)]).toMatchObject([{ turn: 1, status: 'playing' }, null]);
});

describe('one game has one result', () => {
  const tallies = ({ device }) => {
    const { unassisted, assisted } = resultOf(device, 'mine');
    return [unassisted, assisted].map(({ wins, losses }) => `${wins}-${losses}`).join(' ');
  };

  test.each([
    [['w w', 'w w', 'w w'], '1-0 0-0'],
    [['e e', 'e e'], '0-1 0-0'],
    [['e e', 'w w', 'w w'], '0-0 1-0'],
    [['w w', 'e e'], '1-0 0-0'],
  ])('the endings %j, each undone and the page reloaded, count as %s', async (endings, expected) => {
    let tab = openTab();
    for (const actions of endings) {
      await tab.starter.play('mine', async () => custom(QUEST), { reopen: ['playing'] });
      tab.act(actions);
      tab.session.undo(2);
      tab = tab.reload();
    }
    expect(tallies(tab)).toBe(expected);
  });

  test('though two tabs finish it', async () => {
    const tab = openTab();
    await play(tab);
    tab.act('w');
    const other = tab.anotherTab();
    await play(other);
    expect([other.act('w').status, tab.act('w').status, tallies(tab)]).toEqual(['won', 'won', '1-0 0-0']);
  });

  test('and a shorter win of it still sets a record', async () => {
    const tab = openTab();
    await play(tab);
    tab.act('wait w w');
    tab.session.undo(3);
    tab.act('w w');
    expect([tallies(tab), resultOf(tab.device, 'mine').unhinted]).toEqual(['1-0 0-0', 2]);
  });

  test('though a release that kept no keys counted it', async () => {
    const tab = openTab();
    planImport(tab.device, exported).apply([]);
    await playBuiltIn(tab, 'middle-earth');
    for (const turns of [3, 1, 1]) tab.session.undo(turns);
    expect(tab.act(tab.session.game.actions.at(-1)).status).toBe('won');
    expect(resultOf(tab.device, 'middle-earth')).toMatchObject({ unassisted: { wins: 1 }, assisted: { wins: 0 } });
  });
});

describe('dice that may be known', () => {
  test('stay out of the results for fresh ones', async () => {
    const tab = openTab();
    tab.starter.startInTab(await loadQuest({ id: 'middle-earth' }), 'shire');
    tab.act(workedGame('Frodo reaches Mount Doom').actions);
    expect((await listResults(tab.device)).map(({ title }) => title)).toEqual(['Middle Earth, chosen seeds']);
  });

  test.each([
    ['the same dice', 'seed: 1\n', true],
    ['fresh dice', '', false],
  ])(
    'after a hint, a restart on %s is assisted or not as its dice say, and costs no star',
    async (_, seed, assisted) => {
      const tab = openTab();
      await tab.starter.play('mine', async () => custom(seed + QUEST));
      await tab.hints.request();
      tab.session.restart();
      tab.session.restart();
      expect([tab.act('w w').assisted, resultOf(tab.device, 'mine').unhinted]).toEqual([assisted, 2]);
    },
  );
});
