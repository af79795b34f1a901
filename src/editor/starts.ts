// The ways to start a quest from something that already exists.
import { LIMITS } from '../engine/quest.ts';
import { kindIn } from '../game/link-codec.ts';
import { readQuestLink } from '../game/record.ts';
import { decodeQuestFile } from '../quest/decode.ts';
import { builtIns, stageNumber } from '../quest/load.ts';
import { mustRead } from '../quest/read.ts';
import { titleOf } from '../text/names.ts';
import { closeDialogs, field, openForm } from '../ui/kit/dialog.ts';
import { chooseFile, h } from '../ui/kit/dom.ts';
import { clearBanner, runOrWarn } from '../ui/kit/notices.ts';
import type { Desk } from './desk.ts';

/** The author's own text is stored at once: it may be their only copy. */
function adopt(desk: Desk, text: string): void {
  closeDialogs();
  clearBanner();
  desk.begin(text);
  desk.save();
}

export async function openFile(desk: Desk, file: File): Promise<void> {
  // Any complaint is a banner, which a dialog would cover.
  closeDialogs();
  // One byte past the limit is enough for it to be refused.
  const bytes = await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer();
  adopt(desk, decodeQuestFile(new Uint8Array(bytes)));
}

export function startFromFile(desk: Desk): void {
  chooseFile('.txt,.csv,.tsv,text/*', (file) => runOrWarn(openFile(desk, file)));
}

export function startFromPaste(desk: Desk): void {
  const box = h('textarea', { rows: 8, wrap: 'off', spellcheck: 'false', autocapitalize: 'off', class: 'pasted' });
  openForm('Paste a quest', [field('A map, a quest’s text or a link to a quest', box)], 'Open', async () => {
    const text = box.value;
    if (!text.trim()) return 'Paste something first.';
    const isLink = kindIn(text) === 'rfq' && /^\s*\S*rfq/.test(text);
    adopt(desk, isLink ? readQuestLink(text) : text);
    return undefined;
  });
}

export async function startFromBuiltIn(desk: Desk): Promise<void> {
  const all = await builtIns();
  const options = all.map(({ id, text, group }) => {
    const stage = group === 'road' ? `Stage ${stageNumber(id)}: ` : '';
    return h('option', { value: id }, stage + titleOf(mustRead(text)));
  });
  const list = h('select', {}, ...options);
  openForm('Copy a built-in quest', [field('Quest', list)], 'Copy', () => {
    closeDialogs();
    desk.begin(all[list.selectedIndex]?.text ?? '');
    return undefined;
  });
}
