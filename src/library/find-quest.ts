// Turns the library's `quest` argument into a quest. Unlike the page, it holds the campaign, and so need not wait.
import { STAGES } from '../quest/campaign.ts';
import { CLASSICS } from '../quest/classics.ts';
import { CUSTOM, type LoadedQuest, loadBuiltIn, refTo } from '../quest/load.ts';
import { mustRead } from '../quest/read.ts';

const BUILT_INS = new Map([...CLASSICS, ...STAGES].map((builtIn) => [builtIn.id, builtIn]));

/** A bot begins one quest many times, and reading it takes longer than playing it. */
let lastFound: { idOrText: string; loaded: LoadedQuest } | undefined;

/** Throws an InputError for an unknown id or an unreadable text. */
export function findQuest(idOrText: string): LoadedQuest {
  if (typeof idOrText !== 'string') throw new TypeError('A quest is a built-in id or the text of a quest file.');
  if (lastFound?.idOrText !== idOrText) {
    const ref = refTo(idOrText);
    const loaded = 'id' in ref ? loadBuiltIn(ref.id, BUILT_INS.get(ref.id)) : { id: CUSTOM, quest: mustRead(ref.text) };
    lastFound = { idOrText, loaded };
  }
  return lastFound.loaded;
}
