import type { GameEvent } from './events.ts';
import { withGround } from './floor.ts';
import { listOf } from './lists.ts';
import type { Quest } from './quest.ts';
import { inReadingOrder, isBeside, type Place } from './squares.ts';
import { isEmpty, isPit, type State, withChanges } from './state.ts';

/** The square that the hero's step would push a boulder to. */
function beyond({ hero }: State, { area, row, col }: Place): Place {
  return { area, row: 2 * row - hero.row, col: 2 * col - hero.col };
}

/** Whether there is room for it. A boulder in a shut gate is out of reach all the same, since the gate is locked. */
export function canPush(quest: Quest, state: State, boulder: Place): boolean {
  if (!isBeside(state.hero, boulder, quest.moves)) return false;
  const to = beyond(state, boulder);
  return isEmpty(state, to.area, to) || isPit(state, to.area, to);
}

/** Pushes one of the state's boulders, which `canPush` allows, away from the hero. */
export function pushBoulder(state: State, boulder: Place, events: GameEvent[]): State {
  const to = beyond(state, boulder);
  const others = state.boulders.filter((other) => other !== boulder);
  events.push({ type: 'boulder-pushed', from: boulder, to });
  if (!isPit(state, to.area, to)) return withChanges(state, { boulders: listOf([...others, to].sort(inReadingOrder)) });
  events.push({ type: 'boulder-fell', at: to });
  return withChanges(state, { boulders: listOf(others), areas: withGround(state.areas, to) });
}
