import type { Cheat } from './actions.ts';
import type { Char, GoalChar, MonsterKind } from './pieces.ts';
import type { Place, Square } from './squares.ts';

export type Ending =
  /** `by` is the index of the monster that reached the goal, if the hero did not. */
  | { readonly status: 'won'; readonly goal: GoalChar; readonly at: Square; readonly by?: number }
  /** `captors` are indexes into the state's monsters. */
  | { readonly status: 'lost'; readonly caughtBy: readonly MonsterKind[]; readonly captors: readonly number[] }
  | { readonly status: 'quit' };

/** What happened in a turn, in order. Animation, sound and words each switch over all of it. */
export type GameEvent =
  | {
      readonly type: 'hero-moved';
      readonly how: 'walked' | 'teleported' | 'passed' | 'cheated';
      readonly from: Place;
      readonly to: Place;
    }
  | {
      readonly type: 'monster-moved';
      readonly how: 'walked' | 'blinked' | 'cheated';
      /** Its index in the state's monsters. */
      readonly monster: number;
      readonly kind: MonsterKind;
      readonly from: Square;
      readonly to: Square;
    }
  /** The monster has just stepped into a pit, which is now ground. */
  | { readonly type: 'monster-fell'; readonly monster: number; readonly kind: MonsterKind; readonly at: Place }
  | { readonly type: 'boulder-pushed'; readonly from: Place; readonly to: Place }
  /** The boulder has just been pushed into a pit, which is now ground. */
  | { readonly type: 'boulder-fell'; readonly at: Place }
  /** It follows the move that did it, so one turn can have several. */
  | { readonly type: 'gates-moved'; readonly area: number; readonly open: boolean }
  | { readonly type: 'waited' }
  | { readonly type: 'ring-put-on' | 'ring-wore-off'; readonly at: Place }
  | { readonly type: 'crushed' | 'picked-up' | 'unlocked'; readonly at: Place }
  /** The teleporter had nowhere to send the hero. */
  | { readonly type: 'fizzled'; readonly at: Place }
  | { readonly type: 'ended'; readonly ending: Ending };

/** Why an action was turned down. It changed nothing and rolled no dice. */
export type Refusal =
  | { readonly reason: 'game-over' }
  | { readonly reason: 'out-of-bounds' | 'not-adjacent'; readonly at: Square }
  | { readonly reason: 'occupied' | 'locked'; readonly at: Square; readonly by: Char }
  | {
      readonly reason: 'not-allowed';
      readonly what: 'wait' | 'no-ring' | 'ring-spent' | 'ring-on' | 'cheats' | 'turn-limit' | Cheat;
    };

export function endingOf(events: readonly GameEvent[]): Ending | null {
  const last = events.at(-1);
  return last?.type === 'ended' ? last.ending : null;
}

/** The teleporter that the hero set off in a turn, whether or not it had somewhere to send them. */
export function teleporterUsed(events: readonly GameEvent[]): Place | null {
  for (const event of events) {
    if (event.type === 'fizzled') return event.at;
    if (event.type === 'hero-moved' && event.how === 'teleported') return event.from;
  }
  return null;
}

/** Whether the hero did more in a turn than take one step: went through a passage, say. */
export function wasCarried(events: readonly GameEvent[]): boolean {
  return events.some((event, index) => event.type === 'hero-moved' && (index > 0 || event.how !== 'walked'));
}

/** The square that the hero stepped onto in a turn, before its piece acted. Null if the hero took no step. */
export function firstStepOf(events: readonly GameEvent[]): Place | null {
  const first = events[0];
  return first?.type === 'hero-moved' && first.how === 'walked' ? first.to : null;
}

/** For each event, whether it turns the square that it is `at` to ground. */
const CLEARS: Readonly<Record<Extract<GameEvent, { at: Place }>['type'], boolean>> = {
  crushed: true,
  'picked-up': true,
  unlocked: true,
  'monster-fell': true,
  'boulder-fell': true,
  fizzled: false,
  'ring-put-on': false,
  'ring-wore-off': false,
};

/** The squares that a turn changed to ground. */
export function clearedIn(events: readonly GameEvent[]): Place[] {
  const places: Place[] = [];
  for (const event of events) if ('at' in event && CLEARS[event.type]) places.push(event.at);
  return places;
}
