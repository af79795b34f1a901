import { expect, test } from 'vitest';
import { mustRead } from '../quest/read.ts';
import { exportAll } from '../storage/backup.ts';
import { deleteDraft, gameNameOf, listDrafts } from '../storage/drafts.ts';
import { LocalStore } from '../storage/local-store.ts';
import { BLANK, Desk } from './desk.ts';
import { Manuscript } from './manuscript.ts';

function browser() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
}

function tab(storage) {
  const [device, manuscript, warnings] = [new LocalStore(() => storage), new Manuscript(), []];
  const desk = new Desk({ device, warn: (message) => warnings.push(message) }, manuscript);
  desk.resume();
  const texts = () => listDrafts(device).drafts.map(({ text }) => text);
  return { device, manuscript, desk, warnings, texts };
}

test('a new quest is stored from its first change, and opens in the next tab', () => {
  const storage = browser();
  const { manuscript, texts, device } = tab(storage);
  expect([manuscript.text, texts()]).toEqual([BLANK, []]);
  manuscript.type('half a thought');
  expect(tab(storage).manuscript.text).toBe('half a thought');
  expect(exportAll(device)).toContain('half a thought');
});

test('a stale tab goes on in a copy, and says so once', () => {
  const storage = browser();
  const first = tab(storage);
  first.manuscript.type('@>');
  tab(storage).manuscript.type('@..> // newer');
  for (const text of ['@#>', '@##>']) first.manuscript.type(text);
  expect(first.texts().sort()).toEqual(['@##>', '@..> // newer']);
  expect(first.warnings).toEqual([expect.stringContaining('saved as a copy')]);
});

test('coming back to the editor takes up what another tab wrote', () => {
  const storage = browser();
  const first = tab(storage);
  first.manuscript.type('@>');
  tab(storage).manuscript.type('@..>');
  first.desk.resume();
  expect(first.manuscript.text).toBe('@..>');
});

test.each([
  ['{"text":', 'it is damaged'],
  ['{"version":2,"text":"@>","edited":1}', 'it is from a newer version of the game'],
])('the unreadable draft %s is listed and left untouched', (raw, why) => {
  const storage = browser();
  storage.setItem('ring-and-fountain:draft:old', raw);
  const { manuscript, device, texts } = tab(storage);
  manuscript.type('@.>');
  expect(listDrafts(device).unreadable).toEqual([{ id: 'old', raw, why }]);
  expect(texts()).toEqual(['@.>']);
});

test('with full storage the draft is held, once, and known to be unsaved', () => {
  const storage = browser();
  const { manuscript, device, texts } = tab(storage);
  storage.setItem = () => {
    throw new Error('QuotaExceededError');
  };
  for (const text of ['@>', '@.>']) manuscript.type(text);
  expect([device.holding, texts()]).toEqual([true, ['@.>']]);
});

test('deleting a draft takes its games, and both come back', () => {
  const { manuscript, desk, device } = tab(browser());
  manuscript.type('@>');
  device.put(`save:${gameNameOf(desk.id, mustRead('@>'))}`, 'a game');
  device.put('save:fountain', 'another');
  const before = device.entries();
  const restore = deleteDraft(device, desk.id);
  expect(device.keys()).toEqual(['save:fountain']);
  restore();
  expect(device.entries()).toEqual(before);
});

test('a saved game belongs to the rules and the maps, not to the wording', () => {
  const names = ['@.>', 'title: New\n@.>', '@u>', 'wait: yes\n@.>'].map((text) => gameNameOf('a', mustRead(text)));
  expect(names.map((name) => names.indexOf(name))).toEqual([0, 0, 2, 3]);
});
