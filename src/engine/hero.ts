import { canPush, pushBoulder } from './boulders.ts';
import { type Picker, pickFrom } from './dice.ts';
import type { GameEvent, Refusal } from './events.ts';
import { withGround } from './floor.ts';
import { charAt } from './grid.ts';
import { BOULDER, isSolid, kindOf, MONSTER_CHARS, type TerrainChar, type TerrainKind, traitsOf } from './pieces.ts';
import { partnerOf } from './places.ts';
import type { Quest } from './quest.ts';
import { isBeside, type Place, type Square, sameSquare } from './squares.ts';
import { boulderAt, isShutGate, monsterAt, type State, terrainOf, withChanges, withMoved } from './state.ts';
import { landingSquares } from './teleporter.ts';

/** The first refusal that applies to a destination, or null if the hero may step there. */
export function refuseStep(quest: Quest, state: State, at: Square): Refusal | null {
  const char = charAt(terrainOf(state), at);
  if (!char) return { reason: 'out-of-bounds', at };
  const monster = monsterAt(state, state.hero.area, at);
  if (monster) return { reason: 'occupied', at, by: MONSTER_CHARS[monster.kind] };
  if (sameSquare(state.hero, at)) return { reason: 'occupied', at, by: state.heroChar };
  const boulder = boulderAt(state, state.hero.area, at);
  if (boulder && !canPush(quest, state, boulder)) return { reason: 'occupied', at, by: BOULDER };
  if (isSolid(char) || traitsOf(char).swallows) return { reason: 'occupied', at, by: char };
  const isLocked = state.keys + traitsOf(char).keyChange < 0 || isShutGate(state, state.hero.area, at);
  if (isLocked) return { reason: 'locked', at, by: char };
  if (!isBeside(state.hero, at, quest.moves)) return { reason: 'not-adjacent', at };
  return null;
}

/** Turns the piece under the hero to ground. */
function clear(
  state: State,
  char: TerrainChar,
  type: 'crushed' | 'picked-up' | 'unlocked',
  events: GameEvent[],
): State {
  events.push({ type, at: state.hero });
  return withChanges(state, {
    keys: state.keys + traitsOf(char).keyChange,
    areas: withGround(state.areas, state.hero),
  });
}

function carry(state: State, to: Place, how: 'passed' | 'teleported', events: GameEvent[]): State {
  events.push({ type: 'hero-moved', how, from: state.hero, to });
  return withChanges(state, { hero: to });
}

/** Steps onto a square that `refuseStep` allows and lets its piece act, adding what happened to `events`. */
export function stepHero(quest: Quest, before: State, { row, col }: Square, pick: Picker, events: GameEvent[]): State {
  const at: Place = { area: before.hero.area, row, col };
  events.push({ type: 'hero-moved', how: 'walked', from: before.hero, to: at });
  const boulder = boulderAt(before, at.area, at);
  const state = withMoved(boulder ? pushBoulder(before, boulder, events) : before, at, before.monsters);

  const char = charAt(terrainOf(state), at) as TerrainChar;
  switch (kindOf(char) as TerrainKind) {
    case 'bush':
      return clear(state, char, 'crushed', events);
    case 'key':
      return clear(state, char, 'picked-up', events);
    case 'door':
      return clear(state, char, 'unlocked', events);
    case 'passage':
      return carry(state, partnerOf(quest, at), 'passed', events);
    case 'teleporter': {
      const landings = landingSquares(quest, state);
      if (landings.length > 0) return carry(state, pickFrom(landings, pick), 'teleported', events);
      events.push({ type: 'fizzled', at });
      return state;
    }
    case 'ground':
    case 'plate':
    case 'gate':
    case 'goal':
      return state;
    case 'obstacle':
    case 'fountain':
    case 'pit':
      throw new Error('The hero cannot step onto this piece.');
  }
}
