// A pack that is being made from My quests.
import type { Quest } from '../../engine/quest.ts';
import { InputError } from '../../quest/input-error.ts';
import { type Pack, packErrors, readPack } from '../../quest/pack.ts';
import { writePack } from '../../quest/pack-writer.ts';
import { readQuest } from '../../quest/read.ts';
import { tellErrors } from '../../session/pack-play.ts';
import { DraftSlot, listDrafts } from '../../storage/drafts.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { type DraftPack, listDraftPacks, storeDraftPack } from '../../storage/packs.ts';
import { randomId } from '../../storage/random-id.ts';

type Contents = Omit<DraftPack, 'edited'>;

export interface PackMember {
  /** The draft's id. */
  readonly id: string;
  readonly text: string;
  /** Empty if it has none. */
  readonly title: string;
  /** Null if it has errors. */
  readonly quest: Quest | null;
}

/** Every draft, the latest first. */
export function possibleMembers(store: LocalStore): PackMember[] {
  return listDrafts(store).drafts.map(({ id, text }) => {
    const { quest, layout } = readQuest(text);
    return { id, text, quest, title: layout.settings.title?.value ?? '' };
  });
}

/** In playing order. A draft that has been deleted is left out. */
export function membersOf<T extends { readonly id: string }>({ drafts }: Contents, all: readonly T[]): T[] {
  return drafts.flatMap((id) => all.find((each) => each.id === id) ?? []);
}

/** The pack's file, with its quests as they stand now. */
export function packText(store: LocalStore, pack: Contents): string {
  const texts = membersOf(pack, listDrafts(store).drafts).map(({ text }) => text);
  return writePack(pack.name, texts);
}

/** The same, for handing to players. Throws an InputError if the pack has no quests, or any has an error. */
export function playablePackText(store: LocalStore, pack: Contents): string {
  if (membersOf(pack, listDrafts(store).drafts).length === 0) throw new InputError('Add a quest to the pack first.');
  const text = packText(store, pack);
  const errors = packErrors(readPack(text) as Pack);
  if (errors.length > 0) throw new InputError(`Mend the pack first.\n${tellErrors(errors)}`);
  return text;
}

/** Makes a draft of each quest that is not one already, and likewise a pack of them all. Returns that pack's id. */
export function addPackAsDrafts(store: LocalStore, { name, quests }: Pack): string {
  const unused = listDrafts(store).drafts;
  const now = Date.now();
  const drafts = quests.map(({ text }, index) => {
    const same = unused.findIndex((draft) => draft.text === text);
    if (same >= 0) return unused.splice(same, 1)[0]?.id as string;
    const slot = new DraftSlot(store);
    // My quests lists the latest first.
    slot.write({ text, edited: now - index });
    return slot.id;
  });
  const known = listDraftPacks(store).find((pack) => pack.name === name && pack.drafts.join() === drafts.join());
  if (known) return known.id;
  const id = randomId();
  storeDraftPack(store, id, { name, drafts });
  return id;
}
