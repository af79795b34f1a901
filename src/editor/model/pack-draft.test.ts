import { expect, test } from 'vitest';
import { readPack } from '../../quest/pack.ts';
import { openTab } from '../../session/testing.ts';
import { deleteDraft, listDrafts } from '../../storage/drafts.ts';
import { listDraftPacks } from '../../storage/packs.ts';
import { importedQuestText } from './import-export.ts';
import { addPackAsDrafts, packText, playablePackText } from './pack-draft.ts';

const PACK = 'pack: Walks\n\ntitle: One\n// Easy.\n@.>\n\ntitle: Typo\n@.?>\n';

test('a pack becomes drafts once, and is written back as it was', () => {
  const { device } = openTab();
  addPackAsDrafts(device, readPack(PACK));
  addPackAsDrafts(device, readPack(PACK));
  expect(listDrafts(device).drafts).toHaveLength(2);
  expect(packText(device, listDraftPacks(device)[0])).toBe(PACK);
});

test('a pack is handed to players only when it has quests, and none has an error', () => {
  const { device } = openTab();
  addPackAsDrafts(device, readPack(PACK));
  const [pack] = listDraftPacks(device);
  expect(() => playablePackText(device, pack)).toThrow('Quest "Typo"');
  deleteDraft(device, pack.drafts[1]);
  expect(playablePackText(device, pack)).toBe('pack: Walks\n\ntitle: One\n// Easy.\n@.>\n');
  deleteDraft(device, pack.drafts[0]);
  expect(() => playablePackText(device, pack)).toThrow('Add a quest');
});

test('a pack that mentions a link is not taken for a message', async () => {
  const text = PACK.replace('Walks', 'After https://example.org/#rfq1-2-3');
  expect(await importedQuestText(text)).toBe(text);
});

test('a pack that is added twice is listed once', () => {
  const { device } = openTab();
  expect(addPackAsDrafts(device, readPack(PACK))).toBe(addPackAsDrafts(device, readPack(PACK)));
  expect(listDraftPacks(device)).toHaveLength(1);
});
