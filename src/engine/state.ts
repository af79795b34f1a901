import { charAt, findSquares, type Grid, withChar } from './grid.ts';
import { BOULDER, GROUND, type HeroChar, MONSTER_CHARS, type MonsterKind, PLATE, traitsOf } from './pieces.ts';
import { type Place, type Square, sameSquare } from './squares.ts';

export const STATUSES = ['playing', 'won', 'lost', 'quit'] as const;
export type Status = (typeof STATUSES)[number];

/** The `area` of a monster that has fallen into a pit. */
export const NOWHERE = -1;

export interface Ring {
  readonly uses: number;
  /** The turns for which the hero is still unseen. At 0 the Ring is off. */
  readonly turns: number;
  /** Where the hero put it on. Null while it is off. */
  readonly lastSeen: Place | null;
}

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
  /** In reading order, since one boulder is like another. */
  readonly boulders: readonly Place[];
  readonly keys: number;
  readonly ring: Ring;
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
    boulders: parts.boulders ?? state.boulders,
    keys: parts.keys ?? state.keys,
    ring: parts.ring ?? state.ring,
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

export function bouldersHere(state: State): Place[] {
  return state.boulders.filter((boulder) => boulder.area === state.hero.area);
}

export function boulderAt(state: State, area: number, square: Square): Place | undefined {
  for (const boulder of state.boulders) if (boulder.area === area && sameSquare(boulder, square)) return boulder;
  return undefined;
}

export function isRingOn(state: State): boolean {
  return state.ring.turns > 0;
}

/** Whether the hero, a monster or a boulder is on a square. */
export function isTaken(state: State, area: number, square: Square): boolean {
  return (
    (state.hero.area === area && sameSquare(state.hero, square)) ||
    monsterAt(state, area, square) !== undefined ||
    boulderAt(state, area, square) !== undefined
  );
}

const platesByTerrain = new WeakMap<Grid, readonly Square[]>();
/** A turn asks about one terrain many times, and this is quicker than the map. */
let lastAsked: { terrain: Grid; plates: readonly Square[] } = { terrain: [], plates: [] };

export function platesOf(terrain: Grid): readonly Square[] {
  if (terrain === lastAsked.terrain) return lastAsked.plates;
  let plates = platesByTerrain.get(terrain);
  if (!plates) {
    plates = terrain.some((row) => row.includes(PLATE)) ? findSquares(terrain, (char) => char === PLATE) : [];
    platesByTerrain.set(terrain, plates);
  }
  lastAsked = { terrain, plates };
  return plates;
}

/** Whether an area has plates, and weight on every one of them. */
export function gatesOpen(state: State, area: number = state.hero.area): boolean {
  const plates = platesOf(terrainOf(state, area));
  return plates.length > 0 && plates.every((plate) => isTaken(state, area, plate));
}

export function isShutGate(state: State, area: number, square: Square): boolean {
  const char = charAt(terrainOf(state, area), square);
  return char !== undefined && traitsOf(char).opensWithPlates && !gatesOpen(state, area);
}

/** Ground, a plate or an open gate, with nobody and no boulder on it. */
export function isEmpty(state: State, area: number, square: Square): boolean {
  const char = charAt(terrainOf(state, area), square);
  const isOpen = char === GROUND || (char !== undefined && traitsOf(char).floor && !isShutGate(state, area, square));
  return isOpen && !isTaken(state, area, square);
}

export function isPit(state: State, area: number, square: Square): boolean {
  const char = charAt(terrainOf(state, area), square);
  return char !== undefined && traitsOf(char).swallows;
}

/** The hero's area with the hero, the monsters and the boulders drawn in. */
export function visibleGrid(state: State): Grid {
  let grid = withChar(terrainOf(state), state.hero, state.heroChar);
  for (const monster of monstersHere(state)) grid = withChar(grid, monster, MONSTER_CHARS[monster.kind]);
  for (const boulder of bouldersHere(state)) grid = withChar(grid, boulder, BOULDER);
  return grid;
}
