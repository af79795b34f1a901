// The My quests dialog: the ways to start a new quest, and the list of drafts.
import { lookOf } from '../../art/looks.ts';
import type { Quest } from '../../engine/quest.ts';
import { readQuest } from '../../quest/read.ts';
import { type ListedDraft, listDrafts, type UnreadableDraft } from '../../storage/drafts.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { download } from '../../ui/browser/files.ts';
import { closeDialogs, openDialog } from '../../ui/kit/dialog.ts';
import { button, h } from '../../ui/kit/dom.ts';
import { icon } from '../../ui/kit/icons.ts';
import { clearBanner, runOrWarn, warn } from '../../ui/kit/notices.ts';
import { thumbnail } from '../canvas/thumbnail.ts';
import { BLANK_QUEST, COPY_LABELS, type DeletedDraft, UNDO_LASTS } from '../model/draft-store.ts';
import { editorIcon } from './icons.ts';
import { chooseFileToImport, openBuiltInDialog, openPasteDialog } from './import.ts';
import type { PackEditorOptions } from './pack-dialog.ts';
import { packSection } from './pack-section.ts';

const UNTITLED = 'Untitled quest';

export interface DraftsDialogOptions extends PackEditorOptions {
  readonly store: LocalStore;
  readonly atlas: ImageBitmap;
  play(id: string, quest: Quest): void;
}

/** `changed` is told the id of a draft that was deleted or brought back. */
function draftRow(
  { draftStore, atlas, play }: DraftsDialogOptions,
  { id, text, edited, saved, copy }: ListedDraft,
  changed: (id: string) => void,
): HTMLElement {
  const { quest, layout } = readQuest(text);
  const title = layout.settings.title?.value || UNTITLED;
  const [area = { name: '', look: null, rows: [] }] = layout.areas;
  const when = new Date(edited).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [copy && COPY_LABELS[copy], !saved && 'Not saved', !quest && 'Has errors', when]
    .filter(Boolean)
    .join(' · ');
  const caption = h('span', {}, h('b', {}, title), '. ', h('small', {}, facts));
  const edit = (): void => {
    closeDialogs();
    draftStore.open(id);
  };
  const remove = (): void => {
    draftStore.delete(id, title);
    changed(id);
  };
  const picture = thumbnail(atlas, area.rows, lookOf(area));
  return h(
    'li',
    {},
    button([picture, caption], edit, { class: 'open-draft', 'aria-current': draftStore.id === id && 'true' }),
    button(icon('play'), () => quest && play(id, quest), {
      'aria-label': `Play ${title}`,
      title: 'Play',
      disabled: !quest,
    }),
    button(editorIcon('bin'), remove, { 'aria-label': `Delete ${title}`, title: 'Delete' }),
  );
}

function deletedRow({ title, restore }: DeletedDraft, restored: () => void): HTMLElement {
  const undo = (): void => {
    restore();
    clearBanner();
    restored();
  };
  return h(
    'li',
    {},
    h('p', {}, 'Deleted: ', h('b', {}, title), ' ', h('small', {}, UNDO_LASTS)),
    button('Undo', undo, { 'aria-label': `Undo deleting ${title}` }),
  );
}

/** Says what was deleted, once the list that said so has closed. */
function offerUndo(deleted: readonly DeletedDraft[]): void {
  const run = (): void => {
    for (const { restore } of deleted) restore();
    clearBanner();
  };
  warn(`Deleted: ${deleted.map(({ title }) => title).join(', ')}. ${UNDO_LASTS}`, { label: 'Bring back', run });
}

function unreadableDraftRow({ id, raw, why }: UnreadableDraft): HTMLElement {
  const caption = h('p', {}, `A quest did not open, because ${why}. It is kept untouched.`);
  return h(
    'li',
    {},
    caption,
    button('Download', () => download(`draft-${id}.json`, raw, 'application/json')),
  );
}

export function openDraftsDialog(options: DraftsDialogOptions): void {
  const { store, draftStore } = options;
  draftStore.flush();
  const { drafts, unreadable } = listDrafts(store);
  const startBlank = (): void => {
    closeDialogs();
    draftStore.startNew(BLANK_QUEST);
  };
  const newQuestButtons = [
    button('Blank', startBlank),
    button('Built-in quest', () => runOrWarn(openBuiltInDialog(draftStore))),
    button('Pasted text', () => openPasteDialog(options)),
    button('File', () => chooseFileToImport(options)),
  ];
  const rows = new Map<string, HTMLElement>();
  const rowFor = (id: string, draft?: ListedDraft): HTMLElement => {
    const deleted = draftStore.deleted.get(id);
    const row = draft ? draftRow(options, draft, redraw) : deleted ? deletedRow(deleted, () => redraw(id)) : h('li');
    rows.set(id, row);
    return row;
  };
  const redraw = (id: string): void => {
    const draft = listDrafts(store).drafts.find((each) => each.id === id);
    rows.get(id)?.replaceWith(rowFor(id, draft));
    rows.get(id)?.querySelector('button')?.focus();
  };
  const deletedBefore = [...draftStore.deleted.keys()];
  const list = [
    ...drafts.map((draft) => rowFor(draft.id, draft)),
    ...unreadable.map(unreadableDraftRow),
    ...deletedBefore.map((id) => rowFor(id)),
  ];
  const { closed } = openDialog(
    'My quests',
    [
      h('h3', {}, 'Start a new one from'),
      h('div', { class: 'new-quest-buttons' }, ...newQuestButtons),
      h('h3', {}, 'In this browser'),
      list.length > 0
        ? h('ul', { class: 'draft-list' }, ...list)
        : h('p', {}, 'None yet. A quest is listed once you change it.'),
      ...packSection(options),
    ],
    'drafts-dialog',
  );
  closed.addEventListener('abort', () => {
    const deleted = [...draftStore.deleted].flatMap(([id, draft]) => (deletedBefore.includes(id) ? [] : draft));
    if (deleted.length > 0) offerUndo(deleted);
  });
}
