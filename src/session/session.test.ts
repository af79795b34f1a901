import { describe, expect, test } from 'vitest';
import { loadQuest } from '../quest/load.ts';
import { wasCancelled } from '../worker/client.ts';
import { custom, FIELD, openTab, playing, workedGame } from './testing.ts';

function changesOf({ session }) {
  const changes = [];
  session.subscribe((change) => changes.push(change));
  return changes;
}

test('on the Title there is no game, and commands change nothing', () => {
  const tab = openTab();
  const { session } = tab;
  const changes = changesOf(tab);
  session.act('e');
  session.undo();
  session.redo();
  session.restart();
  session.seek(1);
  expect([session.game, session.playing, session.snapshot(), changes]).toEqual([null, null, null, []]);
});

describe('subscribers', () => {
  test('hear each kind of change once', () => {
    const tab = openTab();
    const changes = changesOf(tab);
    tab.start('@..>');
    const before = tab.session.game.state;
    tab.act('e n');
    tab.session.undo();
    tab.session.redo();
    tab.session.tell({ text: 'Hello.' });
    tab.session.restart();
    tab.session.open(null);
    expect(changes).toEqual([
      { type: 'opened' },
      { type: 'turn', before, fresh: true },
      { type: 'refused', refusal: { reason: 'out-of-bounds', at: { row: 0, col: 2 } } },
      { type: 'jumped' },
      { type: 'turn', before, fresh: false },
      { type: 'told' },
      { type: 'jumped' },
      { type: 'opened' },
    ]);
  });

  test('find the state and the message already changed, and can unsubscribe', () => {
    const tab = playing('@...>');
    const seen = [];
    const stop = tab.session.subscribe(() => seen.push(tab.snapshot()));
    tab.act('e');
    stop();
    tab.act('e');
    expect(seen).toMatchObject([{ turn: 1, message: 'You step east.' }]);
  });
});

test('a refusal costs no turn, and lasts until the next change', () => {
  const tab = playing('#@..>');
  expect(tab.act('w')).toMatchObject({ turn: 0, refused: 'occupied', message: expect.stringContaining('a wall') });
  expect(tab.act('e')).toMatchObject({ turn: 1, refused: null });
});

test('an action after the end is refused, and the ending’s words stay', () => {
  const tab = playing('@>');
  const { message } = tab.act('e');
  expect(tab.session.playing).toBeNull();
  expect(tab.act('w')).toMatchObject({
    status: 'won',
    refused: 'game-over',
    message: expect.stringContaining(message),
  });
});

describe('undo and redo', () => {
  test('say where they lead, or that there is nothing to do', () => {
    const tab = playing(FIELD);
    const said = (command, ...args) => {
      tab.session[command](...args);
      return tab.session.message.text;
    };
    expect([said('undo'), said('redo')]).toEqual(['There is nothing to undo.', 'There is nothing to redo.']);
    tab.act('e e s');
    expect([said('undo'), said('undo', 2), said('redo')]).toEqual([
      'Undone. Back at turn 2.',
      'Undone. Back at the start.',
      'You step east.',
    ]);
    expect(tab.snapshot()).toMatchObject({ turn: 1, assisted: true });
  });

  test('redo at an ending leaves the ending’s words', () => {
    const tab = playing('@>');
    const ending = tab.act('e');
    tab.session.redo();
    expect(tab.snapshot()).toEqual(ending);
  });

  test('undo takes back a loss and a quit, and the same dice are rolled again, also after a reload', async () => {
    const { quest, seed, actions, end } = workedGame('Frodo is caught by the nazgul');
    const tab = openTab();
    tab.starter.startInTab(await loadQuest({ id: quest }), seed);
    tab.act(actions);
    tab.session.undo();
    tab.act('quit');
    tab.session.undo();
    expect(tab.snapshot()).toMatchObject({ status: 'playing', turn: 3, assisted: true });
    const reloaded = tab.reload();
    await reloaded.starter.resumeTab();
    expect(reloaded.act('e')).toMatchObject(end);
  });
});

describe('a restart', () => {
  test('can be undone and redone', () => {
    const tab = playing(FIELD);
    tab.act('e e');
    tab.session.restart();
    expect(tab.snapshot()).toMatchObject({ turn: 0, message: 'Restarted. Undo brings back your game of 2 turns.' });
    tab.session.undo();
    expect(tab.snapshot()).toMatchObject({ turn: 2, message: 'Restart undone. Back at turn 2.' });
    const changes = changesOf(tab);
    tab.session.redo();
    expect([tab.snapshot().turn, changes]).toEqual([0, [{ type: 'jumped' }]]);
  });

  test('of a finished game opens as a new game does', () => {
    const tab = playing('@>');
    const opening = tab.snapshot();
    tab.act('e');
    tab.session.restart();
    expect(tab.snapshot()).toEqual(opening);
  });

  test.each([
    ['rolls fresh dice', '@.>', undefined, false],
    ['keeps the player’s seed', '@.>', 'mine', true],
    ['keeps the quest’s seed', 'seed: 7\n@.>', undefined, true],
  ])('%s', (_, text, chosen, kept) => {
    const tab = openTab();
    tab.starter.startInTab(custom(text), chosen);
    const { seed } = tab.snapshot();
    tab.session.restart();
    expect(tab.snapshot().seed === seed).toBe(kept);
  });
});

test('a record holds what was played, but the whole of a replay', () => {
  const tab = playing(FIELD);
  tab.act('e e e');
  tab.session.undo();
  expect(tab.session.recorded).toBe(2);
  tab.starter.watch(tab.session.game);
  expect([tab.snapshot().turn, tab.session.recorded]).toEqual([0, 2]);
});

test('a replay takes no move and no restart', () => {
  const tab = playing(FIELD);
  tab.act('e e');
  tab.starter.watch(tab.session.game, 1);
  tab.session.restart();
  expect(tab.act('s')).toMatchObject({ turn: 1, message: 'This is a replay. Take over to play from here.' });
});

test('a load is cancelled by a later load, and by a game that is opened meanwhile', async () => {
  const tab = openTab();
  const load = (value) => tab.session.unlessSuperseded(Promise.resolve(value)).catch(wasCancelled);
  expect(await Promise.all([load('first'), load('second')])).toEqual([true, 'second']);
  const third = load('third');
  tab.start(FIELD);
  expect(await third).toBe(true);
});
