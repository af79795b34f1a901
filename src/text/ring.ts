// The Ring in words: its rule, its uses and its count.
import type { Quest } from '../engine/quest.ts';
import { RING_TURNS } from '../engine/ring.ts';
import { isBeside, type Square } from '../engine/squares.ts';
import { monstersHere, type State } from '../engine/state.ts';
import { count, theMonster } from './names.ts';

/** The highest count that the player sees, since putting the Ring on takes a turn. */
export const UNSEEN_TURNS = RING_TURNS - 1;

export const RING_RULE = `Putting it on takes a turn. You are unseen for that turn and the next ${UNSEEN_TURNS}.`;

/** Empty while the Ring is off. */
export function tellRingCount({ ring: { turns } }: State): string {
  if (turns === 0) return '';
  return turns === 1 ? 'This is your last unseen turn.' : `You are unseen for ${turns} more turns.`;
}

/** Empty in a quest without the Ring. */
export function tellRingUses(quest: Quest, { ring: { uses } }: State): string {
  if (quest.ring === 0) return '';
  return `The Ring has ${uses === 0 ? 'no uses' : count(uses, 'use')} left.`;
}

/** Empty while the Ring is off. `nameSquare` says where a square of the hero's area is. */
export function tellLastSeen({ hero, ring: { lastSeen } }: State, nameSquare: (square: Square) => string): string {
  if (!lastSeen) return '';
  return `Last seen: ${lastSeen.area === hero.area ? nameSquare(lastSeen) : 'in another area'}.`;
}

/** For the turn in which the Ring comes off, the only one that can leave a hero seen beside a monster and unharmed. */
export function tellSeenBeside(quest: Quest, state: State): string {
  const beside = monstersHere(state).filter((monster) => isBeside(monster, state.hero, quest.moves));
  const [first] = beside;
  if (!first) return '';
  const who = beside.length > 1 ? 'monsters' : theMonster(first.kind);
  return `You are beside ${who}: get clear this turn${state.ring.uses > 0 ? ', or put the Ring on again' : ''}.`;
}
