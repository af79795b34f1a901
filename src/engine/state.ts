import { charAt, type Grid, withChar } from './grid.ts';
import { GROUND, type HeroChar, MONSTER_CHARS, type MonsterKind } from './pieces.ts';
import { type Place, type Square, sameSquare } from './squares.ts';

export const STATUSES = ['playing', 'won', 'lost', 'quit'] as const;
export type Status = (typeof STATUSES)[number];

export interface Monster extends Place {
  readonly kind: MonsterKind;
  /** Where it will try to go next. Null for a monster that has no omens, and in a quest without them. */
  readonly omen: Square | null;
}

/** Immutable plain data, with no prose, dice or history. A new field also goes into the key in state-key.ts. */
export interface State {
  /** Each area's terrain, with nobody drawn in. */
  readonly areas: readonly Grid[];
  readonly hero: Place;
  readonly heroChar: HeroChar;
  /** In turn order, so a monster's index names it for the whole game. */
  readonly monsters: readonly Monster[];
  readonly keys: number;
  readonly status: Status;
  readonly caughtBy: readonly MonsterKind[];
}

/**
 * The state with some parts replaced. Each field is written out, because a spread would double the cost of a turn.
 * A field that can be null must be tested with `=== undefined`, or it could never be set to null.
 */
export function withChanges(state: State, parts: Partial<State>): State {
  return {
    areas: parts.areas ?? state.areas,
    hero: parts.hero ?? state.hero,
    heroChar: parts.heroChar ?? state.heroChar,
    monsters: parts.monsters ?? state.monsters,
    keys: parts.keys ?? state.keys,
    status: parts.status ?? state.status,
    caughtBy: parts.caughtBy ?? state.caughtBy,
  };
}

export function terrainOf(state: State, area: number = state.hero.area): Grid {
  return state.areas[area] as Grid;
}

export function monstersHere(state: State): Monster[] {
  return state.monsters.filter((monster) => monster.area === state.hero.area);
}

export function monsterAt(state: State, area: number, square: Square): Monster | undefined {
  for (const monster of state.monsters) if (monster.area === area && sameSquare(monster, square)) return monster;
  return undefined;
}

/** Ground with nobody on it. */
export function isEmpty(state: State, area: number, square: Square): boolean {
  return (
    charAt(terrainOf(state, area), square) === GROUND &&
    !(state.hero.area === area && sameSquare(state.hero, square)) &&
    !monsterAt(state, area, square)
  );
}

/** The hero's area with the hero and the monsters drawn in. */
export function visibleGrid(state: State): Grid {
  let grid = withChar(terrainOf(state), state.hero, state.heroChar);
  for (const monster of monstersHere(state)) grid = withChar(grid, monster, MONSTER_CHARS[monster.kind]);
  return grid;
}
