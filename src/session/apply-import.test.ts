import { expect, test, vi } from 'vitest';
import { DraftSlot } from '../storage/drafts.ts';
import { exportAll } from '../storage/export-all.ts';
import { planImport } from '../storage/plan-import.ts';
import { applyImport, nameConflicts } from './apply-import.ts';
import { playBuiltIn } from './open-quest.ts';
import { openTab, useFakeTimers, workedGame } from './testing.ts';

/** A browser with a result, a changed setting and a game on turn 1, and its export. */
async function exported() {
  const source = openTab();
  await playBuiltIn(source, 'fountain');
  source.act(workedGame('the adventurer finds the fountain').actions);
  source.session.restart();
  source.act('e');
  source.settings.change({ motion: 'reduced' });
  return { source, file: exportAll(source.device) };
}

function importInto(tab, file, replace = []) {
  return applyImport(tab, () => planImport(tab.device, file).apply(replace));
}

const writeDraft = ({ device }, text, edited) => new DraftSlot(device, 'a').write({ text, edited });
const conflictsOf = (tab, file) => nameConflicts(tab.device, planImport(tab.device, file).conflicts);

useFakeTimers();

test('everything survives export and import, and the Title and the settings hear of it', async () => {
  const { source, file } = await exported();
  const tab = openTab();
  const heard = [];
  tab.session.subscribe(() => heard.push('session'));
  tab.settings.subscribe(() => heard.push(tab.settings.now.motion));
  expect(importInto(tab, file)).toEqual({ stored: true, closedGame: false });
  expect([tab.local.copy(), heard]).toEqual([source.local.copy(), ['reduced', 'session']]);
});

test('an import over the game in play closes it, and the imported one continues', async () => {
  const { source: tab, file } = await exported();
  tab.act('e');
  expect([importInto(tab, file, ['save:fountain']).closedGame, tab.snapshot()]).toEqual([true, null]);
  await playBuiltIn(tab, 'fountain');
  expect(tab.snapshot().turn).toBe(1);
});

test('an import leaves any other game in play alone', async () => {
  const tab = openTab();
  await playBuiltIn(tab, 'road-01');
  const before = tab.snapshot();
  expect([importInto(tab, (await exported()).file).closedGame, tab.snapshot()]).toEqual([false, before]);
});

test('an import that the browser will not store still works for this visit', async () => {
  const tab = openTab();
  tab.local.room = 0;
  expect(importInto(tab, (await exported()).file).stored).toBe(false);
  await playBuiltIn(tab, 'fountain');
  expect(tab.snapshot().turn).toBe(1);
});

test('an import names what differs, and would replace work only by newer work', async () => {
  const { source: tab } = await exported();
  writeDraft(tab, 'title: Maze\n@>', 1);
  const older = exportAll(tab.device);
  const behind = openTab();
  importInto(behind, older);
  vi.advanceTimersByTime(1000);
  writeDraft(tab, 'title: Maze\n@..>', 2);
  tab.act('e');
  tab.settings.change({ ascii: true });

  expect(await conflictsOf(tab, older)).toEqual([
    { key: 'draft:a', name: 'Your quest “Maze”', newer: 'here', replace: false },
    {
      key: 'save:fountain',
      name: 'Your game of The Quest for the Fountain of Fulfillment',
      newer: 'here',
      replace: false,
    },
    { key: 'settings', name: 'Settings', newer: null, replace: true },
  ]);
  const before = tab.local.copy();
  importInto(tab, older);
  expect(tab.local.copy()).toEqual(before);
  expect((await conflictsOf(behind, exportAll(tab.device))).map(({ replace }) => replace)).toEqual([true, true, true]);
});

test('the stars can be taken alone', async () => {
  const tab = openTab();
  planImport(tab.device, (await exported()).file).applyResults();
  expect(tab.device.keys()).toEqual(['result:fountain']);
});

test('what another tab saves while the player is deciding is not replaced', () => {
  const [source, tab] = [openTab(), openTab()];
  writeDraft(source, '@>', 1);
  const plan = planImport(tab.device, exportAll(source.device));
  writeDraft(tab.anotherTab(), '@..>', 2);
  plan.apply([]);
  expect(new DraftSlot(tab.device, 'a').load()).toBe('@..>');
});
