// Why a game can no longer be won, in words.
import { MONSTER_CHARS, PIECES } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import type { DeadEnd, Obstacle } from '../solver/dead-end.ts';
import { squareName } from './names.ts';

/** A square, with its area's name if the quest has several. */
export function placeName({ areas }: Quest, at: Place): string {
  return areas.length > 1 ? `${squareName(at)} of ${areas[at.area]?.name}` : squareName(at);
}

/** A clause, for a verdict or a dead end. */
export function tellObstacle(quest: Quest, { kind, at }: Obstacle): string {
  const where = placeName(quest, at);
  switch (kind) {
    case 'unheld-plate':
      return `nothing can hold the plate at ${where}`;
    case 'too-few-weights':
      return `the gate at ${where} has more plates than there are boulders and monsters to hold them`;
    case 'unfilled-pit':
      return `nothing can fill the pit at ${where}`;
    case 'stuck-boulder':
      return `the boulder at ${where} is in the way, and cannot be pushed`;
  }
}

export function tellDeadEnd(quest: Quest, deadEnd: DeadEnd): string {
  switch (deadEnd.kind) {
    case 'unheld-plate':
    case 'too-few-weights':
    case 'unfilled-pit':
    case 'stuck-boulder':
      return `No win is left: ${tellObstacle(quest, deadEnd)}.`;
    case 'no-move':
      return 'You have no move left.';
    case 'fallen':
      return `No win is left: ${PIECES[MONSTER_CHARS[deadEnd.monster]].phrase} has fallen, and you cannot reach the goal.`;
    case 'cut-off':
      return 'No win is left: you cannot reach the goal.';
  }
}
