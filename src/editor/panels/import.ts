// The ways to start a quest from something that already exists.
import { builtIns } from '../../quest/load.ts';
import { isPack } from '../../quest/pack-heading.ts';
import { mustRead } from '../../quest/read.ts';
import { stageLabel, titleOf } from '../../text/names.ts';
import { chooseFile } from '../../ui/browser/files.ts';
import { QUEST_FILE_TYPES, readQuestFile } from '../../ui/browser/quest-file.ts';
import { closeDialogs, field, openForm } from '../../ui/kit/dialog.ts';
import { h } from '../../ui/kit/dom.ts';
import { clearBanner, runOrWarn } from '../../ui/kit/notices.ts';
import type { DraftStore } from '../model/draft-store.ts';
import { importedQuestText } from '../model/import-export.ts';
import type { PackEditorOptions } from './pack-dialog.ts';

/** The author's own text is stored at once: it may be their only copy. */
async function importText(options: PackEditorOptions, text: string): Promise<void> {
  if (isPack(text)) return (await import('./pack-import.ts')).offerPack(options, text);
  const { draftStore } = options;
  closeDialogs();
  clearBanner();
  draftStore.startNew(text);
  draftStore.save();
}

export async function importFile(options: PackEditorOptions, file: File): Promise<void> {
  // An error is shown in a banner, which a dialog would cover.
  closeDialogs();
  await importText(options, await importedQuestText(await readQuestFile(file)));
}

export function chooseFileToImport(options: PackEditorOptions): void {
  chooseFile(QUEST_FILE_TYPES, (file) => runOrWarn(importFile(options, file)));
}

export function openPasteDialog(options: PackEditorOptions): void {
  const box = h('textarea', { rows: 8, wrap: 'off', spellcheck: 'false', autocapitalize: 'off', class: 'paste-box' });
  // Async, so that the form shows the error that a damaged link throws.
  openForm('Paste a quest', [field('A map, a quest’s text or a link to a quest', box)], 'Open', async () => {
    const text = box.value;
    if (!text.trim()) return 'Paste something first.';
    await importText(options, await importedQuestText(text));
    return undefined;
  });
}

export async function openBuiltInDialog(draftStore: DraftStore): Promise<void> {
  const quests = await builtIns();
  const options = quests.map((builtIn) => {
    const { id, text } = builtIn;
    const stage = 'number' in builtIn ? `${stageLabel(builtIn)}: ` : '';
    return h('option', { value: id }, stage + titleOf(mustRead(text)));
  });
  const list = h('select', {}, ...options);
  openForm('Copy a built-in quest', [field('Quest', list)], 'Copy', () => {
    closeDialogs();
    draftStore.copyBuiltIn(quests[list.selectedIndex]?.text ?? '');
    return undefined;
  });
}
