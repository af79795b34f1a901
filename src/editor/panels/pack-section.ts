// The part of My quests that lists the player's packs.
import { listDraftPacks } from '../../storage/packs.ts';
import { randomId } from '../../storage/random-id.ts';
import { button, h } from '../../ui/kit/dom.ts';
import { runOrWarn } from '../../ui/kit/notices.ts';
import type { PackEditorOptions } from './pack-dialog.ts';

export function packSection(options: PackEditorOptions): HTMLElement[] {
  const opener = (label: string, id: string): HTMLElement =>
    button(label, () =>
      runOrWarn(import('./pack-dialog.ts').then(({ openPackDialog }) => openPackDialog(options, id))),
    );
  const packs = listDraftPacks(options.app.stores.device).map(({ id, name }) => opener(name || 'Untitled pack', id));
  return [
    h('h3', {}, 'Packs of your quests'),
    h('div', { class: 'pack-others' }, ...packs, opener('New pack', randomId())),
  ];
}
