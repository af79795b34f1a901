// The rules under a seed. A position is a state, the turn number, and how far the dice have been read.
import type { Action } from './actions.ts';
import type { Dice } from './dice.ts';
import type { GameEvent, Refusal } from './events.ts';
import { LIMITS, type Quest } from './quest.ts';
import { setUp } from './setup.ts';
import type { State } from './state.ts';
import { step } from './turn.ts';

export interface Position {
  readonly state: State;
  readonly turn: number;
  /** How many numbers the dice have given so far. */
  readonly drawn: number;
}

export type Advance =
  | { readonly refusal: null; readonly position: Position; readonly events: readonly GameEvent[] }
  | { readonly refusal: Refusal };

export function openingPosition(quest: Quest, dice: Dice): Position {
  let drawn = 0;
  const state = setUp(quest, (n) => dice.pick(drawn++, n));
  return { state, turn: 0, drawn };
}

export function advance(quest: Quest, dice: Dice, from: Position, action: Action): Advance {
  let { drawn } = from;
  const outcome = step(quest, from.state, action, (n) => dice.pick(drawn++, n));
  if (outcome.refusal) return outcome;
  const turn = action === 'quit' ? from.turn : from.turn + 1;
  if (turn > LIMITS.turns) return { refusal: { reason: 'not-allowed', what: 'turn-limit' } };
  return { refusal: null, position: { state: outcome.state, turn, drawn }, events: outcome.events };
}
