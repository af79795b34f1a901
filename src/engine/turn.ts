import { type Action, isCheat } from './actions.ts';
import { cheat } from './cheats.ts';
import type { Picker } from './dice.ts';
import { capture, victoryAt } from './endings.ts';
import { type Ending, firstStepOf, type GameEvent, type Refusal } from './events.ts';
import { noteGates } from './gates.ts';
import { refuseStep, stepHero } from './hero.ts';
import { moveMonsters } from './monsters.ts';
import type { Quest } from './quest.ts';
import { countDownRing, putOnRing } from './ring.ts';
import { type Square, toward } from './squares.ts';
import { gatesOpen, type State, terrainOf, withChanges } from './state.ts';

export type Outcome =
  | { readonly refusal: null; readonly state: State; readonly events: readonly GameEvent[] }
  | { readonly refusal: Refusal };

function conclude(state: State, events: GameEvent[], ending: Ending | null): Outcome {
  if (!ending) return { refusal: null, state, events };
  events.push({ type: 'ended', ending });
  const caughtBy = ending.status === 'lost' ? ending.caughtBy : [];
  return { refusal: null, state: withChanges(state, { status: ending.status, caughtBy }), events };
}

function walk(quest: Quest, state: State, to: Square, pick: Picker, events: GameEvent[]): State | Refusal {
  return refuseStep(quest, state, to) ?? stepHero(quest, state, to, pick, events);
}

/** The player's part of a turn. It adds what happened to `events`. */
export function act(
  quest: Quest,
  state: State,
  action: Exclude<Action, 'quit'>,
  pick: Picker,
  events: GameEvent[],
): State | Refusal {
  if (typeof action !== 'string') return walk(quest, state, action, pick, events);
  switch (action) {
    case 'nw':
    case 'n':
    case 'ne':
    case 'w':
    case 'e':
    case 'sw':
    case 's':
    case 'se':
      return walk(quest, state, toward(state.hero, action), pick, events);
    case 'wait':
      if (!quest.wait) return { reason: 'not-allowed', what: 'wait' };
      events.push({ type: 'waited' });
      return state;
    case 'ring':
      return putOnRing(quest, state, events);
    case 'cheat-win':
    case 'cheat-orc':
    case 'cheat-nazgul':
      if (!quest.cheats) return { reason: 'not-allowed', what: 'cheats' };
      return cheat(quest, state, action, events) ?? { reason: 'not-allowed', what: action };
  }
}

/**
 * The whole game: a state and an action go in; a new state with its events, or a refusal, comes out.
 * `monsterPick` is for a caller that needs to tell the monsters' rolls from those of the hero's own move.
 */
export function step(quest: Quest, before: State, action: Action, pick: Picker, monsterPick: Picker = pick): Outcome {
  if (before.status !== 'playing') return { refusal: { reason: 'game-over' } };
  const events: GameEvent[] = [];
  if (action === 'quit') return conclude(before, events, { status: 'quit' });

  const acted = act(quest, before, action, pick, events);
  if ('reason' in acted) return { refusal: acted };
  const { area, row, col } = before.hero;
  noteGates(acted, area, gatesOpen(before, area), events);
  const victory = victoryAt(terrainOf(acted), acted.hero, quest.moves);
  if (victory || isCheat(action)) return conclude(acted, events, victory ?? capture(acted, quest.moves));

  const steppedTo = firstStepOf(events);
  const heroStep = steppedTo && { row: steppedTo.row - row, col: steppedTo.col - col };
  const moved = moveMonsters(quest, acted, heroStep, monsterPick, events);
  const ending = moved.victory ?? capture(moved.state, quest.moves);
  return conclude(ending ? moved.state : countDownRing(moved.state, events), events, ending);
}
