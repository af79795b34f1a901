// What the review of a quest's design found, as sentences.
import { charAt } from '../engine/grid.ts';
import { GROUND, PIECES } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import type { PieceGroup, Review, Unneeded } from '../solver/review.ts';
import { placeName } from './dead-end.ts';
import { count } from './names.ts';

export interface Tip {
  readonly message: string;
  /** The squares to mark. The message is about the first. */
  readonly places: readonly Place[];
}

function groupName(quest: Quest, { kind, places }: PieceGroup): string {
  const [first, second] = places as [Place, Place];
  const { name } = PIECES[charAt(quest.areas[first.area]?.rows ?? [], first) ?? GROUND];
  if (kind === 'key-and-door') return `this key and the door at ${placeName(quest, second)}`;
  if (kind === 'passages') return `this passage and its partner at ${placeName(quest, second)}`;
  if (places.length === 1) return name === PIECES.G.name ? `${name} here` : `this ${name}`;
  return `this ${name} and every other plate or gate of its area`;
}

function meansName({ kind, places }: Unneeded): string {
  return kind === 'ring' ? 'the Ring' : places.length > 1 ? `any of its ${kind}s` : `its ${kind}`;
}

export function tellReview(quest: Quest, { seed, unneeded, idle, unsettled }: Review): Tip[] {
  const end = seed === null ? '.' : ` (seed ${seed}).`;
  const tips: Tip[] = [
    ...unneeded.map((means) => ({
      message: `The quest can be won without ${meansName(means)}, in ${count(means.turns, 'turn')}${end}`,
      places: means.places,
    })),
    ...idle.map((group) => ({
      message: `Par is the same without ${groupName(quest, group)}${end}`,
      places: group.places,
    })),
  ];
  if (unsettled === 0) return tips;
  const message = `Not every piece was tried in full. The solver’s work is limited, and it left ${count(unsettled, 'question')} open.`;
  return [...tips, { message, places: [] }];
}
