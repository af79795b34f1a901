// The My quests dialog: the ways to start a new quest, and the list of drafts.
import { lookOf } from '../../art/looks.ts';
import type { Quest } from '../../engine/quest.ts';
import { readQuest } from '../../quest/read.ts';
import { deleteDraft, type ListedDraft, listDrafts, type UnreadableDraft } from '../../storage/drafts.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { closeDialogs, openDialog } from '../../ui/kit/dialog.ts';
import { button, download, fill, h } from '../../ui/kit/dom.ts';
import { icon } from '../../ui/kit/icons.ts';
import { runOrWarn } from '../../ui/kit/notices.ts';
import { thumbnail } from '../canvas/thumbnail.ts';
import { BLANK_QUEST, type DraftStore } from '../model/draft-store.ts';
import { editorIcon } from './icons.ts';
import { chooseFileToImport, openBuiltInDialog, openPasteDialog } from './import.ts';

const UNTITLED = 'Untitled quest';

export interface DraftsDialogOptions {
  readonly store: LocalStore;
  readonly draftStore: DraftStore;
  readonly atlas: HTMLImageElement;
  play(id: string, quest: Quest): void;
}

function draftRow(
  { store, draftStore, atlas, play }: DraftsDialogOptions,
  { id, text, edited }: ListedDraft,
): HTMLElement {
  const { quest, layout } = readQuest(text);
  const title = layout.settings.title?.value || UNTITLED;
  const [area = { name: '', look: null, rows: [] }] = layout.areas;
  const when = new Date(edited).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const caption = h('span', {}, h('b', {}, title), ' ', h('small', {}, quest ? when : `Has errors · ${when}`));
  const edit = (): void => {
    closeDialogs();
    draftStore.open(id);
  };
  const remove = (): void => {
    const restore = deleteDraft(store, id);
    const wasOpen = draftStore.id === id;
    if (wasOpen) draftStore.startNew(BLANK_QUEST);
    const undo = button('Undo', () => {
      restore();
      if (wasOpen) draftStore.open(id);
      fill(row, ...controls);
      controls[0]?.focus();
    });
    undo.setAttribute('aria-label', `Undo deleting ${title}`);
    fill(row, h('p', {}, 'Deleted: ', h('b', {}, title)), undo);
    undo.focus();
  };
  const picture = thumbnail(atlas, area.rows, lookOf(area));
  const controls = [
    button([picture, caption], edit, { class: 'open-draft', 'aria-current': draftStore.id === id && 'true' }),
    button(icon('play'), () => quest && play(id, quest), {
      'aria-label': `Play ${title}`,
      title: 'Play',
      disabled: !quest,
    }),
    button(editorIcon('bin'), remove, { 'aria-label': `Delete ${title}`, title: 'Delete' }),
  ];
  const row = h('li', {}, ...controls);
  return row;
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
  const { drafts, unreadable } = listDrafts(store);
  const startBlank = (): void => {
    closeDialogs();
    draftStore.startNew(BLANK_QUEST);
  };
  const newQuestButtons = [
    button('Blank', startBlank),
    button('Built-in quest', () => runOrWarn(openBuiltInDialog(draftStore))),
    button('Pasted text', () => openPasteDialog(draftStore)),
    button('File', () => chooseFileToImport(draftStore)),
  ];
  const rows = [...drafts.map((draft) => draftRow(options, draft)), ...unreadable.map(unreadableDraftRow)];
  openDialog(
    'My quests',
    [
      h('h3', {}, 'Start a new one from'),
      h('div', { class: 'new-quest-buttons' }, ...newQuestButtons),
      h('h3', {}, 'Saved in this browser'),
      rows.length > 0
        ? h('ul', { class: 'draft-list' }, ...rows)
        : h('p', {}, 'None yet. A quest is saved as you change it.'),
    ],
    'drafts-dialog',
  );
}
