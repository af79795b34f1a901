// The list of the player's own quests, under the ways to start another.
import { lookOf } from '../art/looks.ts';
import type { Quest } from '../engine/quest.ts';
import { readQuest } from '../quest/read.ts';
import { deleteDraft, type ListedDraft, listDrafts, type UnreadableDraft } from '../storage/drafts.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { closeDialogs, openDialog } from '../ui/kit/dialog.ts';
import { button, download, fill, h } from '../ui/kit/dom.ts';
import { icon } from '../ui/kit/icons.ts';
import { runOrWarn } from '../ui/kit/notices.ts';
import { BLANK, type Desk } from './desk.ts';
import { glyph } from './glyphs.ts';
import { thumbnail } from './scenery.ts';
import { startFromBuiltIn, startFromFile, startFromPaste } from './starts.ts';

export const UNTITLED = 'Untitled quest';
const THUMBNAIL_SQUARES = 4;

export interface Library {
  readonly store: LocalStore;
  readonly desk: Desk;
  readonly atlas: HTMLImageElement;
  play(id: string, quest: Quest): void;
}

function rowFor({ store, desk, atlas, play }: Library, { id, text, edited }: ListedDraft): HTMLElement {
  const { quest, layout } = readQuest(text);
  const title = layout.settings.title?.value || UNTITLED;
  const [area = { name: '', look: null, rows: [] }] = layout.areas;
  const when = new Date(edited).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const words = h('span', {}, h('b', {}, title), ' ', h('small', {}, quest ? when : `Has errors · ${when}`));
  const edit = (): void => {
    closeDialogs();
    desk.open(id);
  };
  const remove = (): void => {
    const restore = deleteDraft(store, id);
    const wasOpen = desk.id === id;
    if (wasOpen) desk.begin(BLANK);
    const undo = button('Undo', () => {
      restore();
      if (wasOpen) desk.open(id);
      fill(row, ...controls);
      controls[0]?.focus();
    });
    undo.setAttribute('aria-label', `Undo deleting ${title}`);
    fill(row, h('p', {}, 'Deleted: ', h('b', {}, title)), undo);
    undo.focus();
  };
  const picture = thumbnail(atlas, area.rows, lookOf(area), THUMBNAIL_SQUARES);
  const controls = [
    button([picture, words], edit, { class: 'draft', 'aria-current': desk.id === id && 'true' }),
    button(icon('play'), () => quest && play(id, quest), {
      'aria-label': `Play ${title}`,
      title: 'Play',
      disabled: !quest,
    }),
    button(glyph('bin'), remove, { 'aria-label': `Delete ${title}`, title: 'Delete' }),
  ];
  const row = h('li', {}, ...controls);
  return row;
}

function rowForUnreadable({ id, raw, why }: UnreadableDraft): HTMLElement {
  const words = h('p', {}, `A quest did not open, because ${why}. It is kept untouched.`);
  return h(
    'li',
    {},
    words,
    button('Download', () => download(`draft-${id}.json`, raw, 'application/json')),
  );
}

export function openLibrary(library: Library): void {
  const { store, desk } = library;
  const { drafts, unreadable } = listDrafts(store);
  const blank = (): void => {
    closeDialogs();
    desk.begin(BLANK);
  };
  const starts = [
    button('Blank', blank),
    button('Built-in quest', () => runOrWarn(startFromBuiltIn(desk))),
    button('Pasted text', () => startFromPaste(desk)),
    button('File', () => startFromFile(desk)),
  ];
  const rows = [...drafts.map((draft) => rowFor(library, draft)), ...unreadable.map(rowForUnreadable)];
  openDialog(
    'My quests',
    [
      h('h3', {}, 'Start a new one from'),
      h('div', { class: 'starts' }, ...starts),
      h('h3', {}, 'Saved in this browser'),
      rows.length > 0
        ? h('ul', { class: 'drafts' }, ...rows)
        : h('p', {}, 'None yet. A quest is saved as you change it.'),
    ],
    'library',
  );
}
