// The moves that lose however the unseen dice fall, in a quest with omens or without.
import type { Move } from './actions.ts';
import { firstChoice, type Picker } from './dice.ts';
import { escapePlans } from './escape-plans.ts';
import { everyPick } from './every-pick.ts';
import { charAt } from './grid.ts';
import { movesByDice } from './monster-choices.ts';
import { type Char, traitsOf } from './pieces.ts';
import type { Quest } from './quest.ts';
import { distance, isBeside, isDirection, STEPS, toward } from './squares.ts';
import { type State, terrainOf, withChanges } from './state.ts';
import { act, type Outcome, step } from './turn.ts';

/** Only a dense crowd has more plans than this. A move is then not called sure to lose. */
const MOST_PLANS = 5000;

/**
 * A quick test that passes most moves as safe. A monster that rolls dice stays where it is on some roll, or
 * follows its omen. Any other takes one step, as a Nazgûl does once the Ring is on.
 */
function isThreatened({ moves }: Quest, state: State, move: Move): boolean {
  const to = isDirection(move) ? toward(state.hero, move) : state.hero;
  if (traitsOf(charAt(terrainOf(state), to) as Char).carriesHero) return true;
  for (const monster of state.monsters) {
    if (monster.area !== state.hero.area) continue;
    if (monster.omen && isBeside(monster.omen, to, moves)) return true;
    const gap = distance(monster, to, moves);
    if (gap <= 1 || (gap === 2 && (move === 'ring' || !movesByDice(state, monster)))) return true;
  }
  return false;
}

/** The player is shown the omens of the hero's area only. */
function asShown(state: State): State {
  const monsters = state.monsters.map((each) => (each.area === state.hero.area ? each : { ...each, omen: null }));
  return withChanges(state, { monsters });
}

const isLoss = (outcome: Outcome): boolean => !outcome.refusal && outcome.state.status === 'lost';

/** Whether the monsters are sure to catch a hero whose own move rolls as `heroPick` says. */
function isSureCapture(quest: Quest, state: State, move: Move, heroPick: Picker): boolean {
  const rolls: number[] = [];
  const recording: Picker = (n) => rolls[rolls.push(heroPick(n)) - 1] as number;
  const replaying = (): Picker => {
    let used = 0;
    return () => rolls[used++] as number;
  };
  if (!isLoss(step(quest, state, move, recording, firstChoice))) return false;

  const acted = act(quest, state, move, replaying(), []) as State;
  let tried = 0;
  for (const monsters of escapePlans(acted, quest.moves, isDirection(move) ? STEPS[move] : null)) {
    const outcome = step(quest, withChanges(state, { monsters }), move, replaying(), firstChoice);
    if (!isLoss(outcome) || ++tried > MOST_PLANS) return false;
  }
  return true;
}

function isSureLoss(quest: Quest, state: State, move: Move): boolean {
  for (const [isCaught] of everyPick((pick) => isSureCapture(quest, state, move, pick))) {
    if (!isCaught) return false;
  }
  return true;
}

/** Those of the `legal` moves that are sure to lose. */
export function sureLosses(quest: Quest, state: State, legal: readonly Move[]): Move[] {
  return legal.filter((move) => isThreatened(quest, state, move) && isSureLoss(quest, asShown(state), move));
}
