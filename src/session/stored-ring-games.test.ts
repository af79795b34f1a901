import { expect, test } from 'vitest';
import exported from '../../fixtures/version-1-ring/export.json?raw';
import links from '../../fixtures/version-1-ring/links.json';
import { readQuestLink, readRecord, writeRecord } from '../game/record.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { planImport } from '../storage/plan-import.ts';
import { SaveSlot } from '../storage/saves.ts';
import { openTab, playing } from './testing.ts';

const RING_EVENTS = ['ring-put-on', 'ring-wore-off', 'boulder-pushed', 'boulder-fell', 'monster-fell', 'gates-moved'];

function eventTypesOf(game) {
  return game.actions.flatMap((_, index) => {
    game.seek(index + 1);
    return game.events.map(({ type }) => type);
  });
}

test.each(links.records)('the record "$name" keeps opening', async ({ record, end }) => {
  expect(snapshotOf(await readRecord(record), null, '')).toMatchObject(end);
});

test('a shared quest with the Ring keeps opening', () =>
  expect(readQuestLink(links.quest.link)).toBe(links.quest.text));

test('a save with every event of the Ring and its pieces keeps opening, with the Ring’s own key', async () => {
  const tab = openTab();
  expect(planImport(tab.device, exported).apply([])).toBe(true);
  expect(tab.reload().settings.now.keys).toEqual({ ring: 'KeyG' });
  const { game } = (await SaveSlot.for(tab.device, links.save.name).load()).history;
  expect(snapshotOf(game, null, '')).toMatchObject(links.save.end);
  expect(eventTypesOf(game)).toEqual(expect.arrayContaining(RING_EVENTS));
});

test('undo gives a use back, redo spends it, and a replay tells the count', async () => {
  const tab = playing('ring: 1\nH...>');
  const { session } = tab;
  tab.act('ring e');
  const record = writeRecord(session.game);
  session.undo();
  expect(tab.snapshot().message).toBe('Undone. Back at turn 1. You are unseen for 3 more turns.');
  session.undo();
  expect(tab.snapshot()).toMatchObject({ ring: { uses: 1, turns: 0 }, lastSeen: null });
  session.redo();
  expect(tab.snapshot()).toMatchObject({ ring: { uses: 0, turns: 3 }, lastSeen: { row: 1, col: 1 } });
  tab.starter.watch(await readRecord(record));
  session.seek(2);
  expect(tab.snapshot().message).toBe('You step east. You are unseen for 2 more turns.');
});
