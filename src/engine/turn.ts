import { type Action, isCheat } from './actions.ts';
import { cheat } from './cheats.ts';
import type { Pick } from './dice.ts';
import { capture, victoryAt } from './endings.ts';
import type { Ending, GameEvent, Refusal } from './events.ts';
import { refuseStep, stepHero } from './hero.ts';
import { moveMonsters } from './monsters.ts';
import type { Quest } from './quest.ts';
import { toward } from './squares.ts';
import { type State, terrainOf, withChanges } from './state.ts';

export type Outcome =
  | { readonly refusal: null; readonly state: State; readonly events: readonly GameEvent[] }
  | { readonly refusal: Refusal };

function conclude(state: State, events: GameEvent[], ending: Ending | null): Outcome {
  if (!ending) return { refusal: null, state, events };
  events.push({ type: 'ended', ending });
  const caughtBy = ending.status === 'lost' ? ending.caughtBy : [];
  return { refusal: null, state: withChanges(state, { status: ending.status, caughtBy }), events };
}

/** The whole game: a state and an action go in; a new state with its events, or a refusal, comes out. */
export function step(quest: Quest, before: State, action: Action, pick: Pick): Outcome {
  if (before.status !== 'playing') return { refusal: { reason: 'game-over' } };
  const events: GameEvent[] = [];
  if (action === 'quit') return conclude(before, events, { status: 'quit' });

  let state = before;
  if (isCheat(action)) {
    if (!quest.cheats) return { refusal: { reason: 'not-allowed', what: 'cheats' } };
    const cheated = cheat(quest, before, action, events);
    if (!cheated) return { refusal: { reason: 'not-allowed', what: action } };
    state = cheated;
  } else if (action === 'wait') {
    if (!quest.wait) return { refusal: { reason: 'not-allowed', what: 'wait' } };
    events.push({ type: 'waited' });
  } else {
    const to = typeof action === 'string' ? toward(before.hero, action) : action;
    const refusal = refuseStep(quest, before, to);
    if (refusal) return { refusal };
    state = stepHero(quest, before, to, pick, events);
  }

  const victory = victoryAt(terrainOf(state), state.hero, quest.moves);
  if (victory) return conclude(state, events, victory);
  if (!isCheat(action)) state = moveMonsters(quest, state, pick, events);
  return conclude(state, events, capture(state, quest.moves));
}
