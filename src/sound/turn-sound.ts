// A whole turn as notes: the events in their order, and what the states add to them.
import type { GameEvent } from '../engine/events.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { isRingOn, isTaken, platesOf, type State, terrainOf } from '../engine/state.ts';
import { delayed, muffled, type Note } from './notes.ts';
import { HEARTBEAT, LAST_UNSEEN_TURN, PLATE_RISES, PLATE_SINKS, soundOf } from './sounds.ts';

/** The states on either side of a turn. */
export interface TurnStates {
  readonly before: State;
  readonly after: State;
}

/** Seconds for which an event holds up those that follow it, as its animation does in scenes/motion/schedule.ts. */
const HOLDS: Readonly<Partial<Record<GameEvent['type'], number>>> = {
  'ring-put-on': 0.56,
  'gates-moved': 0.25,
  'boulder-fell': 0.4,
  'monster-fell': 0.45,
};

/** The wearer of the Ring hears the Ring, those that hunt it, and an ending. All else is far away. */
function isHeardClearly(event: GameEvent): boolean {
  if (event.type === 'monster-moved') return monsterTraits(event.kind).seesRing;
  return event.type === 'ring-put-on' || event.type === 'ring-wore-off' || event.type === 'ended';
}

function plateSounds({ before, after }: TurnStates): Note[] {
  const { area } = before.hero;
  return platesOf(terrainOf(before)).flatMap((plate) => {
    const isDown = isTaken(after, area, plate);
    if (isDown === isTaken(before, area, plate)) return [];
    return isDown ? PLATE_SINKS : PLATE_RISES;
  });
}

function ringSounds({ after }: TurnStates): Note[] {
  if (!isRingOn(after) || after.status !== 'playing') return [];
  return after.ring.turns === 1 ? LAST_UNSEEN_TURN : HEARTBEAT;
}

export function soundOfTurn(events: readonly GameEvent[], states?: TurnStates): Note[] {
  const isUnseen = states !== undefined && (isRingOn(states.before) || isRingOn(states.after));
  const fromAfar = (notes: Note[]): Note[] => (isUnseen ? muffled(notes) : notes);
  const notes: Note[] = [];
  let start = 0;
  for (const event of events) {
    notes.push(...delayed(isHeardClearly(event) ? soundOf(event) : fromAfar(soundOf(event)), start));
    start += HOLDS[event.type] ?? 0;
  }
  if (states) notes.push(...fromAfar(plateSounds(states)), ...delayed(ringSounds(states), start));
  // A pack of monsters makes one sound, not sixty-four.
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}
