import { expect, test } from 'vitest';
import { exportAll, planImport } from '../storage/backup.ts';
import { applyImport } from './apply-import.ts';
import { playBuiltIn } from './open-quest.ts';
import { openTab, workedGame } from './testing.ts';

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

const importInto = (tab, file) => applyImport(tab, planImport(tab.device, file));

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
  expect(planImport(tab.device, file).replacedCount).toBe(1);
  expect([importInto(tab, file).closedGame, tab.snapshot()]).toEqual([true, null]);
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
