import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { mustRead } from '../../quest/read.ts';
import { gameNameOf, listDrafts } from '../../storage/drafts.ts';
import { exportAll } from '../../storage/export-all.ts';
import { LocalStore } from '../../storage/local-store.ts';
import { memoryStorage } from '../../storage/testing.ts';
import { BLANK_QUEST, DraftStore, LONG_DRAFT, SAVE_DELAY_MS } from './draft-store.ts';
import { QuestDocument } from './quest-document.ts';

function tab(storage, tabStorage = memoryStorage()) {
  const [device, doc, warnings] = [new LocalStore(() => storage), new QuestDocument(), []];
  const draftStore = new DraftStore(
    { device, tab: new LocalStore(() => tabStorage), warn: (message) => warnings.push(message) },
    doc,
  );
  draftStore.resume();
  const texts = () => listDrafts(device).drafts.map(({ text }) => text);
  return { device, doc, draftStore, warnings, texts };
}

test('a new quest is stored from its first change, and opens in the next tab', () => {
  const storage = memoryStorage();
  const { doc, texts, device } = tab(storage);
  expect([doc.text, texts()]).toEqual([BLANK_QUEST, []]);
  doc.type('half a thought');
  expect(tab(storage).doc.text).toBe('half a thought');
  expect(exportAll(device)).toContain('half a thought');
});

test('a stale tab saves to a copy, and says so once', () => {
  const storage = memoryStorage();
  const first = tab(storage);
  first.doc.type('@>');
  tab(storage).doc.type('@..> // newer');
  for (const text of ['@#>', '@##>']) first.doc.type(text);
  expect(first.texts().sort()).toEqual(['@##>', '@..> // newer']);
  expect(first.warnings).toEqual([expect.stringContaining('saved as a copy')]);
});

test('a copy is marked, and stays marked through later changes and visits', () => {
  const storage = memoryStorage();
  const first = tab(storage);
  const marks = () => Object.fromEntries(listDrafts(first.device).drafts.map(({ text, copy }) => [text, copy]));
  first.draftStore.copyBuiltIn('@>');
  expect(marks()).toEqual({ '@>': 'built-in' });
  tab(storage).doc.type('@..>');
  for (const text of ['@#>', '@##>']) first.doc.type(text);
  expect(marks()).toEqual({ '@..>': 'built-in', '@##>': 'conflict' });
  first.draftStore.startNew('');
  first.doc.type('@u>');
  expect(marks()).toHaveProperty(['@u>'], undefined);
});

test('undo and redo outlive a reload of their own tab', () => {
  const [storage, tabStorage] = [memoryStorage(), memoryStorage()];
  const before = tab(storage, tabStorage);
  for (const text of ['@>', '@.>']) {
    before.doc.type(text);
    before.doc.endUndoGroup();
  }
  before.doc.undo();
  before.draftStore.keepHistory();
  expect(tab(storage).doc.canUndo).toBe(false);
  const { doc, texts } = tab(storage, tabStorage);
  doc.redo();
  expect(doc.text).toBe('@.>');
  doc.undo();
  doc.undo();
  expect(texts()).toEqual([BLANK_QUEST]);
});

test('coming back to the editor loads what another tab wrote', () => {
  const storage = memoryStorage();
  const first = tab(storage);
  first.doc.type('@>');
  tab(storage).doc.type('@..>');
  first.draftStore.resume();
  expect(first.doc.text).toBe('@..>');
});

test.each([
  ['{"text":', 'it is damaged'],
  ['{"version":2,"text":"@>","edited":1}', 'it is from a newer version of the game'],
])('the unreadable draft %s is listed and left untouched', (raw, why) => {
  const storage = memoryStorage();
  storage.setItem('ring-and-fountain:draft:old', raw);
  const { doc, device, texts } = tab(storage);
  doc.type('@.>');
  expect(listDrafts(device).unreadable).toEqual([{ id: 'old', raw, why }]);
  expect(texts()).toEqual(['@.>']);
});

test('with full storage the draft is held, once, and known to be unsaved', () => {
  const storage = memoryStorage();
  const { doc, device } = tab(storage);
  storage.room = 0;
  for (const text of ['@>', '@.>']) doc.type(text);
  expect([device.trouble, listDrafts(device).drafts]).toMatchObject(['full', [{ text: '@.>', saved: false }]]);
});

test('deleting a draft takes its games, and both come back', () => {
  const { doc, draftStore, device } = tab(memoryStorage());
  doc.type('@>');
  device.put(`save:${gameNameOf(draftStore.id, mustRead('@>'))}`, 'a game');
  device.put('save:fountain', 'another');
  const before = device.entries();
  const { id } = draftStore;
  draftStore.delete(id, 'Mine');
  expect([device.keys(), doc.text]).toEqual([['save:fountain'], BLANK_QUEST]);
  draftStore.deleted.get(id).restore();
  expect([device.entries(), doc.text, draftStore.deleted.size]).toEqual([before, '@>', 0]);
});

test('a saved game belongs to the rules and the maps, not to the wording', () => {
  const names = ['@.>', 'title: New\n@.>', '@u>', 'wait: yes\n@.>'].map((text) => gameNameOf('a', mustRead(text)));
  expect(names.map((name) => names.indexOf(name))).toEqual([0, 0, 2, 3]);
});

describe('a long draft', () => {
  const long = (map) => `${map}\n//${'.'.repeat(LONG_DRAFT)}`;
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  test('is saved soon after a change, though more changes keep coming', () => {
    const { doc, texts } = tab(memoryStorage());
    doc.type(long('@>'));
    vi.advanceTimersByTime(SAVE_DELAY_MS - 1);
    doc.type(long('@.>'));
    expect(texts()).toEqual([]);
    vi.advanceTimersByTime(1);
    expect(texts()).toEqual([long('@.>')]);
  });

  test.each([
    ['the page is hidden', (store) => store.keepHistory()],
    ['a new quest is begun', (store) => store.startNew('')],
    ['a built-in quest is copied', (store) => store.copyBuiltIn('@>')],
    ['another draft is opened', (store) => store.open('other')],
    ['it is opened again', (store) => store.open(store.id)],
    ['the editor is shown again', (store) => store.resume()],
    ['it is deleted and brought back', (store, id) => [store.delete(id, ''), store.deleted.get(id).restore()]],
  ])('is saved at once when %s', (_, act) => {
    const { doc, draftStore, texts } = tab(memoryStorage());
    doc.type(long('@.>'));
    act(draftStore, draftStore.id);
    expect(texts()).toContain(long('@.>'));
    expect(vi.getTimerCount()).toBe(0);
  });

  test('is saved as a copy if another tab writes while it waits', () => {
    const storage = memoryStorage();
    const first = tab(storage);
    first.doc.type('@>');
    first.doc.type(long('@#>'));
    tab(storage).doc.type('@..>');
    vi.runAllTimers();
    expect(first.texts().sort()).toEqual([long('@#>'), '@..>']);
  });
});
