// Putting the Ring on, and its wearing off.
import type { GameEvent, Refusal } from './events.ts';
import type { Quest } from './quest.ts';
import { isRingOn, type State, withChanges } from './state.ts';

/** The hero is unseen for the turn of putting it on, and the next three. */
export const RING_TURNS = 4;

export function putOnRing(quest: Quest, state: State, events: GameEvent[]): State | Refusal {
  const { ring, hero } = state;
  if (isRingOn(state)) return { reason: 'not-allowed', what: 'ring-on' };
  if (ring.uses === 0) return { reason: 'not-allowed', what: quest.ring > 0 ? 'ring-spent' : 'no-ring' };
  events.push({ type: 'ring-put-on', at: hero });
  return withChanges(state, { ring: { uses: ring.uses - 1, turns: RING_TURNS, lastSeen: hero } });
}

/** The last step of a turn after which the game goes on. */
export function countDownRing(state: State, events: GameEvent[]): State {
  if (!isRingOn(state)) return state;
  const { uses, lastSeen } = state.ring;
  const turns = state.ring.turns - 1;
  if (turns === 0) events.push({ type: 'ring-wore-off', at: state.hero });
  return withChanges(state, { ring: { uses, turns, lastSeen: turns > 0 ? lastSeen : null } });
}
