// Records and quest links: the two things that can follow the # of an address. docs/formats.md describes both.
import { InputError } from '../quest/input-error.ts';
import { loadQuest, refOf } from '../quest/load.ts';
import { attemptOf, isAttempt, isObject, isQuestRef, type OnProgress, playAttempt } from './attempt.ts';
import type { Game } from './game.ts';
import { decodeLink, encodeLink, linkKindIn } from './link-codec.ts';

/** The game's first `length` actions: unless told otherwise, those up to its cursor. */
export function writeRecord(game: Game, length: number = game.cursor): string {
  return encodeLink('rfg', JSON.stringify({ quest: refOf(game), ...attemptOf(game, length) }));
}

/** The recorded game, played to its end. Takes a record or a link; rejects with an InputError that says why not. */
export async function readRecord(text: string, onProgress?: OnProgress): Promise<Game> {
  const json = decodeLink('rfg', text);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    data = null;
  }
  if (!isObject(data) || !isQuestRef(data.quest) || !isAttempt(data)) {
    throw new InputError('This record has been altered: it does not hold a game.');
  }
  return playAttempt(await loadQuest(data.quest), data, null, onProgress);
}

/** A quest file, comments and all, as one word for a link. */
export function writeQuestLink(text: string): string {
  return encodeLink('rfq', text);
}

export function isQuestLink(link: string): boolean {
  return linkKindIn(link) === 'rfq';
}

export function readQuestLink(link: string): string {
  return decodeLink('rfq', link);
}
