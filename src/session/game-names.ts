// The names that saves and results are kept under, and the titles that the player knows them by.
import { builtIns } from '../quest/load.ts';
import { mustRead, readQuest } from '../quest/read.ts';
import { gameNameOf, listDrafts } from '../storage/drafts.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { PACK_PREFIX } from '../storage/packs.ts';
import type { Save } from '../storage/saves.ts';
import { capital, titleOf } from '../text/names.ts';
import { dailyName, dailyOf } from './daily.ts';

const CHOSEN_SEED = '-seeded';

/** Where a quest rolls fresh dice, a chosen seed's dice may be known, so those games have results of their own. */
export function resultNameOf({ name, keepSeed, history }: Save): string | null {
  const daily = dailyOf(name);
  if (daily) return dailyName(daily.date, daily.counts);
  return name !== null && keepSeed && history.game.quest.seed === null ? name + CHOSEN_SEED : name;
}

/** The title for the name of each built-in quest, each of the player's own and each in a pack, in the order of listing. */
export async function questTitles(store: LocalStore): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const { id, text } of await builtIns()) {
    const title = titleOf(mustRead(text));
    titles.set(id, title).set(id + CHOSEN_SEED, `${title}, chosen seeds`);
  }
  for (const { id, text } of listDrafts(store).drafts) {
    const { quest } = readQuest(text);
    if (quest) titles.set(gameNameOf(id, quest), titleOf(quest));
  }
  if (store.keys(PACK_PREFIX).length === 0) return titles;
  return new Map([...titles, ...(await import('./pack-stages.ts')).packTitles(store)]);
}

/** The title for a daily's name or an endless quest's. */
export function generatedTitle(name: string): string {
  const daily = dailyOf(name);
  return daily
    ? `Daily: ${daily.date}${name === dailyName(daily.date) ? '' : ', practice'}`
    : capital(name.replace('-', ': '));
}
