// The dialog in which My quests are gathered, ordered and named as a pack. Loaded on demand.
import { MAX_PACK_QUESTS, UNTITLED_PACK } from '../../quest/pack.ts';
import type { App } from '../../session/app.ts';
import type { Offer } from '../../session/session.ts';
import { DRAFT_PACK_PREFIX, listDraftPacks, removePack, storeDraftPack } from '../../storage/packs.ts';
import { tellVerdict } from '../../text/verdict.ts';
import { closeDialogs, field, openDialog } from '../../ui/kit/dialog.ts';
import { button, type Child, fill, h, setText } from '../../ui/kit/dom.ts';
import { icon } from '../../ui/kit/icons.ts';
import { clearBanner, runOrWarn, warn } from '../../ui/kit/notices.ts';
import { type DraftStore, UNDO_LASTS } from '../model/draft-store.ts';
import { membersOf, type PackMember, possibleMembers } from '../model/pack-draft.ts';
import { packButtons } from './pack-share.ts';
import '../styles/pack-dialog.css';

export interface PackEditorOptions {
  readonly app: App;
  readonly draftStore: DraftStore;
  /** The way from a game back to the editor. */
  readonly back: Offer;
}

class PackDialog {
  readonly #options: PackEditorOptions;
  readonly #id: string;
  readonly #all: readonly PackMember[];
  readonly #name = h('input', { placeholder: UNTITLED_PACK, autocomplete: 'off' });
  readonly #members = h('ol', { class: 'pack-members' });
  readonly #others = h('div', { class: 'pack-others' });
  /** By the draft's id. Each is kept while its row is rebuilt. */
  readonly #verdicts = new Map<string, HTMLElement>();
  readonly #closed: AbortSignal;
  #order: PackMember[];

  constructor(options: PackEditorOptions, id: string) {
    const { device } = options.app.stores;
    const stored = listDraftPacks(device).find((pack) => pack.id === id) ?? { name: '', drafts: [] };
    this.#options = options;
    this.#id = id;
    this.#all = possibleMembers(device);
    this.#order = membersOf(stored, this.#all);
    this.#name.value = stored.name;
    this.#name.addEventListener('input', () => this.#save());
    const children = [
      field('Name', this.#name),
      h('h3', {}, 'In playing order'),
      this.#members,
      h('div', { class: 'pack-buttons' }, ...packButtons(options, () => this.#contents())),
      h('h3', {}, 'Add from My quests'),
      this.#others,
      button('Delete pack', () => this.#delete(), { class: 'link' }),
    ];
    this.#closed = openDialog('Pack', children, 'drafts-dialog').closed;
    this.#draw();
  }

  #contents(): { name: string; drafts: string[] } {
    return { name: this.#name.value.trim(), drafts: this.#order.map(({ id }) => id) };
  }

  #save(): void {
    storeDraftPack(this.#options.app.stores.device, this.#id, this.#contents());
  }

  #delete(): void {
    const putBack = removePack(this.#options.app.stores.device, DRAFT_PACK_PREFIX + this.#id);
    closeDialogs();
    const run = (): void => {
      putBack();
      clearBanner();
    };
    const name = this.#contents().name || UNTITLED_PACK;
    warn(`Deleted: ${name}. ${UNDO_LASTS} Its quests are still under My quests.`, { label: 'Bring back', run });
  }

  #verdictOf({ id, quest }: PackMember): HTMLElement {
    const known = this.#verdicts.get(id);
    if (known) return known;
    const words = h(
      'small',
      { 'data-result': !quest && 'invalid' },
      quest ? 'Looking for a way to win…' : 'Has errors.',
    );
    this.#verdicts.set(id, words);
    if (!quest) return words;
    const asked = this.#options.app.solver.ask('verdict', quest, { signal: this.#closed });
    runOrWarn(
      asked.then((verdict) => {
        words.dataset.result = verdict.result;
        setText(words, tellVerdict(quest, verdict));
      }),
    );
    return words;
  }

  /** A button that changes the order. The focus stays with it, or else goes to the nearest like it. */
  #changeButton(kind: string, label: Child, name: string, order: PackMember[] | null, placeAfter: number): HTMLElement {
    const change = (): void => {
      this.#order = order ?? this.#order;
      this.#save();
      this.#draw();
      const alike = [...(kind === 'add' ? this.#others : this.#members).querySelectorAll(`[data-change="${kind}"]`)];
      const target = (alike[placeAfter] ?? alike.at(-1)) as HTMLElement | undefined;
      const usable = target?.matches(':disabled') ? target.parentElement?.querySelector('button') : target;
      (usable ?? this.#members.closest('dialog')?.querySelector<HTMLElement>('.pack-buttons button'))?.focus();
    };
    return button(label, change, { 'aria-label': name, title: name, 'data-change': kind, disabled: !order });
  }

  #memberRow(member: PackMember, index: number): HTMLElement {
    const title = member.title || `Quest ${index + 1}`;
    const rest = this.#order.toSpliced(index, 1);
    const movedTo = (to: number): PackMember[] | null =>
      to < 0 || to > rest.length ? null : rest.toSpliced(to, 0, member);
    const edit = (): void => {
      closeDialogs();
      this.#options.draftStore.open(member.id);
    };
    const caption = h('span', {}, h('b', {}, `${index + 1}. ${title}`), ' ', this.#verdictOf(member));
    return h(
      'li',
      {},
      button(caption, edit, { class: 'open-draft', title: 'Edit' }),
      this.#changeButton('up', icon('north'), `Move ${title} up`, movedTo(index - 1), index - 1),
      this.#changeButton('down', icon('north', 2), `Move ${title} down`, movedTo(index + 1), index + 1),
      this.#changeButton('remove', icon('close'), `Take out ${title}`, rest, index),
    );
  }

  #draw(): void {
    const rows = this.#order.map((member, index) => this.#memberRow(member, index));
    fill(this.#members, ...rows, rows.length === 0 && h('li', {}, 'No quests yet. Add some from below.'));
    const others = this.#all.filter((member) => !this.#order.includes(member));
    const adders = others.map((member, index) => {
      const title = member.title || 'Untitled quest';
      return this.#changeButton('add', `+ ${title}`, `Add ${title}`, [...this.#order, member], index);
    });
    if (rows.length >= MAX_PACK_QUESTS) fill(this.#others, h('p', {}, `A pack holds up to ${MAX_PACK_QUESTS} quests.`));
    else fill(this.#others, ...adders, others.length === 0 && h('p', {}, 'You have no other quests.'));
  }
}

/** An id that is not stored yet begins a new pack, which is stored from its first change. */
export function openPackDialog(options: PackEditorOptions, id: string): void {
  closeDialogs();
  new PackDialog(options, id);
}
