import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import exported from '../../fixtures/version-1/export.json?raw';
import { attemptOf } from '../game/attempt.ts';
import { History } from '../game/history.ts';
import { begin, SEEDED } from '../game/testing.ts';
import { exportAll } from './export-all.ts';
import { LocalStore } from './local-store.ts';
import { planImport } from './plan-import.ts';
import { addResult, resultOf } from './results.ts';
import { SaveSlot } from './saves.ts';
import { SettingsStore } from './settings.ts';
import { memoryStorage } from './testing.ts';

function browser() {
  const storage = memoryStorage();
  return { storage, tab: () => new LocalStore(() => storage) };
}

const newSave = () => ({ history: new History([begin('wait: yes\nH..#>\n...#O')]), name: 'mine', keepSeed: true });
const summary = ({ games, current }) => ({ current, games: games.map((game) => [attemptOf(game), game.position]) });

describe('saves', () => {
  test('after any change, the stored history is the one in play', async () => {
    const changes = fc.array(fc.constantFrom('e', 'w', 's', 'wait', 'quit', 'undo', 'undo', 'redo', 'restart'), {
      size: 'max',
      maxLength: 40,
    });
    const property = fc.asyncProperty(changes, async (all) => {
      const { tab } = browser();
      const save = newSave();
      const slot = SaveSlot.for(tab(), 'mine');
      for (const [index, change] of all.entries()) {
        if (['undo', 'redo'].includes(change)) save.history[change]();
        else if (change === 'restart') save.history.restart(`${index}`);
        else save.history.act(change);
        slot.write(save);
        expect(summary((await SaveSlot.for(tab(), 'mine').load()).history)).toEqual(summary(save.history));
      }
    });
    await fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('the last thousands of 10,000 turns write about as much as the first', async () => {
    const { storage, tab } = browser();
    const save = newSave();
    const slot = SaveSlot.for(tab(), 'mine');
    const written = Array.from({ length: 5 }, () => {
      storage.written = 0;
      for (let turn = 0; turn < 2048; turn++) slot.write(save, save.history.act('wait'));
      return storage.written;
    });
    expect(written[4] / written[0]).toBeLessThan(1.1);
    expect((await SaveSlot.for(tab(), 'mine').load()).history.game.position).toEqual(save.history.game.position);
  });

  test('when only the recent moves would fit, the old save stays whole', async () => {
    const { storage, tab } = browser();
    const save = newSave();
    const slot = SaveSlot.for(tab(), 'mine');
    for (const move of ['e', 'e']) slot.write(save, save.history.act(move));
    const old = summary(save.history);
    storage.room = 210;
    slot.write(save, save.history.restart('2'));
    slot.write(save, save.history.act('s'));
    expect(summary((await SaveSlot.for(tab(), 'mine').load()).history)).toEqual(old);
    storage.room = 9999;
    slot.write(save, save.history.act('e'));
    expect(summary((await SaveSlot.for(tab(), 'mine').load()).history)).toEqual(summary(save.history));
  });

  test('a tab knows when another has played since', () => {
    const { tab } = browser();
    const [here, there] = [SaveSlot.for(tab(), 'mine'), SaveSlot.for(tab(), 'mine')];
    there.write(newSave());
    expect([here.stale, there.stale]).toEqual([true, false]);
  });

  test('one move that cannot be played refuses the whole save', async () => {
    const store = browser().tab();
    const save = newSave();
    SaveSlot.for(store, 'mine').write(save, save.history.act('e'));
    store.put('save:mine', store.get('save:mine').replace('"moves":"6"', '"moves":"8"'));
    await expect(SaveSlot.for(store, 'mine').load()).rejects.toThrow('damaged');
  });
});

test('settings from a newer version are never written over, and are still exported', () => {
  const { tab } = browser();
  tab().put('settings', '{"version":2}');
  const store = tab();
  const settings = new SettingsStore(store);
  settings.change({ ascii: true });
  expect([settings.now.ascii, tab().get('settings')]).toEqual([true, '{"version":2}']);
  expect(Object.values(JSON.parse(exportAll(store)).items)).toContain('{"version":2}');
});

test('a cheat’s win is assisted, and sets no record', () => {
  const store = browser().tab();
  const game = begin('cheats: yes\nH...D').copy('a key');
  game.act('cheat-win');
  addResult(store, 'mine', game);
  expect(resultOf(store, 'mine')).toMatchObject({
    unassisted: { wins: 0 },
    assisted: { wins: 1, fewest: null },
    unhinted: null,
  });
});

test('an export of version 1 keeps opening whole, and importing it twice counts nothing twice', async () => {
  const store = browser().tab();
  for (const _ of [1, 2]) {
    const plan = planImport(store, exported);
    expect([plan.conflicts, plan.apply([])]).toEqual([[], true]);
  }
  expect(new SettingsStore(store).now).toMatchObject({ sound: false, pad: 'left', keys: { n: 'KeyI' } });
  expect(resultOf(store, 'middle-earth').unassisted).toEqual({ wins: 1, losses: 0, fewest: 25 });
  const { history } = await SaveSlot.for(store, 'middle-earth').load();
  expect(history.games.map(({ seed, cursor, actions, state }) => [seed, cursor, actions.length, state.status])).toEqual(
    [
      ['shire', 25, 25, 'won'],
      ['orc2', 3, 4, 'playing'],
    ],
  );
});

test.each([
  ['not an export', '{"version":1}'],
  ['newer version', '{"format":"ring-and-fountain","version":2}'],
  ['damaged', '{"format":"ring-and-fountain","version":1,"items":{"a":1}}'],
])('an import is refused as %s', (why, text) => expect(() => planImport(browser().tab(), text)).toThrow(why));
