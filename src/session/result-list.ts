import { draftIdOf } from '../storage/drafts.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { isPackGame } from '../storage/packs.ts';
import { type Result, resultNames, resultOf } from '../storage/results.ts';
import { generatedTitle, questTitles } from './game-names.ts';

export interface TitledResult extends Result {
  readonly title: string;
}

/** Every quest that has been won or lost: the built-in ones, the player's own, the packs', then the endless ones and the dailies. */
export async function listResults(store: LocalStore): Promise<TitledResult[]> {
  const titles = await questTitles(store);
  // A player's own quest, or a pack's, that has been edited since is no longer the one that was played.
  const played = resultNames(store).filter((name) => titles.has(name) || !(draftIdOf(name) || isPackGame(name)));
  const names = [...new Set([...titles.keys(), ...played.toReversed()])].filter((name) => played.includes(name));
  return names.map((name) => ({ ...resultOf(store, name), title: titles.get(name) ?? generatedTitle(name) }));
}
