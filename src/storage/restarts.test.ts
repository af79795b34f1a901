import { afterEach, expect, test, vi } from 'vitest';
import { Game } from '../game/game.ts';
import { History } from '../game/history.ts';
import { begin } from '../game/testing.ts';
import { LocalStore } from './local-store.ts';
import { SaveSlot } from './saves.ts';
import { memoryStorage } from './testing.ts';

afterEach(() => vi.restoreAllMocks());

/** A save of games of one move each, and the characters that each restart wrote. */
function restarted(times) {
  const storage = memoryStorage();
  const store = new LocalStore(() => storage);
  const slot = SaveSlot.for(store, 'mine');
  const save = { history: new History([begin('H..#>\n...#O', '0')]), name: 'mine', keepSeed: false };
  const written = Array.from({ length: times }, (_, index) => {
    slot.write(save, save.history.act('e'));
    storage.written = 0;
    slot.write(save, save.history.restart(`${index + 1}`, `key ${index + 1}`));
    return storage.written;
  });
  return { store, save, written, load: () => SaveSlot.for(store, 'mine').load() };
}

const edit = (store, key, change) => store.put(key, JSON.stringify(change(JSON.parse(store.get(key)))));

test('few restarts write the earlier games again', () => {
  const late = restarted(400).written.slice(200);
  expect(late.filter((size) => size > 4000).length).toBeLessThanOrEqual(6);
});

test('continuing plays only the recent games, and undo and redo still cross every restart', async () => {
  const { save, load } = restarted(300);
  const act = vi.spyOn(Game.prototype, 'act');
  const { history } = await load();
  expect(act.mock.calls.length).toBeLessThan(50);
  const summary = ({ game }) => [game.seed, game.key, game.position, [...game.assists]];
  for (const [change, can] of [
    ['undo', 'canUndo'],
    ['redo', 'canRedo'],
  ]) {
    while (save.history[can]) {
      for (const each of [history, save.history]) each[change]();
      expect(summary(history)).toEqual(summary(save.history));
    }
    expect(history[can]).toBe(false);
  }
});

test('a hint in a game that has not been played again still marks a restart with its dice', async () => {
  const { store, load } = restarted(100);
  edit(store, 'save:mine', (item) => ({
    ...item,
    attempts: item.attempts.with(3, { ...item.attempts[3], assists: ['hint'] }),
  }));
  const { history } = await load();
  history.restart('3');
  expect([...history.game.assists]).toEqual(['undo']);
});

test('a save with one early game altered does not open', async () => {
  const { store, load } = restarted(100);
  edit(store, 'save:mine', (item) => ({
    ...item,
    attempts: item.attempts.with(3, { ...item.attempts[3], moves: '4' }),
  }));
  await expect(load()).rejects.toThrow('it is damaged');
});

test.each([null, {}, { attempts: [], cursor: 0 }, { attempts: [{}], cursor: 0 }])(
  'restarts of %j are damage',
  async (restarts) => {
    const { store, load } = restarted(2);
    edit(store, 'save:mine:tail', (item) => ({ ...item, restarts }));
    await expect(load()).rejects.toThrow('it is damaged');
  },
);
