// Finding a quest's pieces, and where its passages lead.
import { findSquares } from './grid.ts';
import { type Char, kindOf } from './pieces.ts';
import type { PassagePair, Quest } from './quest.ts';
import type { Place } from './squares.ts';

const partnersByQuest = new WeakMap<Quest, ReadonlyMap<string, Place>>();

/** The places that a kind of piece starts on, in reading order. */
export function findPlaces(quest: Quest, wanted: (char: Char) => boolean): Place[] {
  return quest.areas.flatMap(({ rows }, area) => findSquares(rows, wanted).map(({ row, col }) => ({ area, row, col })));
}

/** For looking a place up in a `Map`. */
export function placeKey({ area, row, col }: Place): string {
  return `${area} ${row} ${col}`;
}

/** Unless the quest says otherwise, passages pair off in reading order: first with second, third with fourth. */
export function passagePairs(quest: Quest): readonly PassagePair[] {
  if (quest.passages) return quest.passages;
  const passages = findPlaces(quest, (char) => kindOf(char) === 'passage');
  return passages.flatMap((end, index) => (index % 2 === 1 ? [[passages[index - 1] as Place, end] as const] : []));
}

export function partnerOf(quest: Quest, passage: Place): Place {
  const partners =
    partnersByQuest.get(quest) ??
    new Map(passagePairs(quest).flatMap(([a, b]) => [[placeKey(a), b] as const, [placeKey(b), a] as const]));
  partnersByQuest.set(quest, partners);
  return partners.get(placeKey(passage)) as Place;
}
