// What the editor offers when it is given a pack, since it edits one quest at a time. Loaded on demand.
import { InputError } from '../../quest/input-error.ts';
import { type Pack, packErrors, readPack } from '../../quest/pack.ts';
import { openPack, tellErrors } from '../../session/pack-play.ts';
import { count } from '../../text/names.ts';
import { closeDialogs, openDialog } from '../../ui/kit/dialog.ts';
import { button, h } from '../../ui/kit/dom.ts';
import { addPackAsDrafts } from '../model/pack-draft.ts';
import { openPackDialog, type PackEditorOptions } from './pack-dialog.ts';

/** Throws an InputError if the pack's quests cannot be told apart. */
export function offerPack(options: PackEditorOptions, text: string): void {
  const { app, back } = options;
  const pack = readPack(text) as Pack;
  const errors = tellErrors(packErrors(pack));
  if (pack.quests.length === 0) throw new InputError(errors);
  const add = (): void => openPackDialog(options, addPackAsDrafts(app.stores.device, pack));
  closeDialogs();
  openDialog(pack.name, [
    h('p', {}, `This is a pack of ${count(pack.quests.length, 'quest')}. To edit it, add its quests to My quests.`),
    h('p', { class: 'form-error' }, errors),
    h(
      'div',
      { class: 'row' },
      button('Add to My quests', add, { class: 'primary' }),
      pack.quests.some(({ quest }) => quest) && button('Play pack', () => openPack(app, text, back)),
    ),
  ]);
}
