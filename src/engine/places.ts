// Finding a quest's pieces, and where its passages lead.
import { findSquares } from './grid.ts';
import { type Char, kindOf } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Place, sameSquare } from './squares.ts';

const passagesByQuest = new WeakMap<Quest, readonly Place[]>();

/** The places that a kind of piece starts on, in reading order. */
export function findPlaces(quest: Quest, wanted: (char: Char) => boolean): Place[] {
  return quest.areas.flatMap(({ rows }, area) => findSquares(rows, wanted).map(({ row, col }) => ({ area, row, col })));
}

/** Passages pair off in reading order: first with second, third with fourth. Both indexes count from 0. */
export function partnerIndex(index: number): number {
  return index ^ 1;
}

/** The number, counted from 1, that the passage at `index` shares with its partner. */
export function pairNumber(index: number): number {
  return Math.min(index, partnerIndex(index)) / 2 + 1;
}

export function partnerOf(quest: Quest, passage: Place): Place {
  const passages = passagesByQuest.get(quest) ?? findPlaces(quest, (char) => kindOf(char) === 'passage');
  passagesByQuest.set(quest, passages);
  const index = passages.findIndex((other) => other.area === passage.area && sameSquare(other, passage));
  return passages[partnerIndex(index)] as Place;
}
