// The packs that have been opened on this device, and the way to open another from a file. Loaded on demand.
import { readPack } from '../../quest/pack.ts';
import type { App } from '../../session/app.ts';
import { openQuestText } from '../../session/links.ts';
import { stagesOf, tellProgress } from '../../session/pack-stages.ts';
import { type Listed, listPacks, PACK_PREFIX, removePack, type StoredPack } from '../../storage/packs.ts';
import { chooseFile } from '../browser/files.ts';
import { QUEST_FILE_TYPES, readQuestFile } from '../browser/quest-file.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, fill, h } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { clearBanner, runOrWarn } from '../kit/notices.ts';
import './pack.css';

function packRow(app: App, { id, name, text }: Listed<StoredPack>): HTMLElement {
  const { device } = app.stores;
  const row = h('li');
  const pack = readPack(text);
  const progress = pack ? tellProgress(device, stagesOf(pack)) : '';
  const caption = h('span', {}, h('b', {}, name), ' ', h('small', {}, progress));
  const show = (): void =>
    fill(
      row,
      button(caption, () => runOrWarn(openQuestText(app, text))),
      button(icon('close'), remove, { 'aria-label': `Remove ${name}`, title: 'Remove', class: 'square' }),
    );
  const remove = (): void => {
    const putBack = removePack(device, PACK_PREFIX + id);
    const undo = (): void => {
      putBack();
      show();
      row.querySelector('button')?.focus();
    };
    const words = h('p', {}, `Removed: ${name}. Its stars come back if you open it again.`);
    fill(row, words, button('Undo', undo, { 'aria-label': `Undo removing ${name}` }));
    row.querySelector('button')?.focus();
  };
  show();
  return row;
}

export function openPacksDialog(app: App): void {
  const packs = listPacks(app.stores.device);
  const openFile = async (file: File): Promise<void> => {
    clearBanner();
    await openQuestText(app, await readQuestFile(file));
  };
  openDialog('Packs', [
    packs.length > 0
      ? h('ul', { class: 'pack-list' }, ...packs.map((pack) => packRow(app, pack)))
      : h(
          'p',
          {},
          'A pack is a set of quests in one file. Each pack that you open, from a link or a file, is listed here.',
        ),
    button('Open a file', () => chooseFile(QUEST_FILE_TYPES, (file) => runOrWarn(openFile(file)))),
    h('p', { class: 'small-print' }, 'To make a pack, go to My quests in the quest editor.'),
  ]);
}
