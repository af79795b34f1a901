import { type Grid, traitsAt, withChar } from './grid.ts';
import { BOULDER, type HeroChar, MONSTER_CHARS, type MonsterKind } from './pieces.ts';
import type { Place, Square } from './squares.ts';
import { featuresOf } from './terrain-features.ts';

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

/** `withChanges` for the two parts that change on every turn, in a fraction of its time. */
export function withMoved(state: State, hero: Place, monsters: readonly Monster[]): State {
  const { areas, heroChar, boulders, keys, ring, status, caughtBy } = state;
  return { areas, hero, heroChar, monsters, boulders, keys, ring, status, caughtBy };
}

export function terrainOf(state: State, area: number = state.hero.area): Grid {
  return state.areas[area] as Grid;
}

export function monstersHere(state: State): Monster[] {
  return state.monsters.filter((monster) => monster.area === state.hero.area);
}

// These take a square as numbers. Squares come in many shapes, and a turn that reads them all in one place is slow.
function findMonster({ monsters }: State, area: number, row: number, col: number): Monster | undefined {
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index] as Monster;
    if (monster.row === row && monster.col === col && monster.area === area) return monster;
  }
  return undefined;
}

function findBoulder({ boulders }: State, area: number, row: number, col: number): Place | undefined {
  for (let index = 0; index < boulders.length; index++) {
    const boulder = boulders[index] as Place;
    if (boulder.row === row && boulder.col === col && boulder.area === area) return boulder;
  }
  return undefined;
}

function isTakenAt(state: State, area: number, row: number, col: number): boolean {
  const { hero } = state;
  if (hero.row === row && hero.col === col && hero.area === area) return true;
  return findMonster(state, area, row, col) !== undefined || findBoulder(state, area, row, col) !== undefined;
}

export function monsterAt(state: State, area: number, { row, col }: Square): Monster | undefined {
  return findMonster(state, area, row, col);
}

export function bouldersHere(state: State): Place[] {
  return state.boulders.filter((boulder) => boulder.area === state.hero.area);
}

export function boulderAt(state: State, area: number, { row, col }: Square): Place | undefined {
  return findBoulder(state, area, row, col);
}

export function isRingOn(state: State): boolean {
  return state.ring.turns > 0;
}

/** Whether the hero, a monster or a boulder is on a square. */
export function isTaken(state: State, area: number, { row, col }: Square): boolean {
  return isTakenAt(state, area, row, col);
}

export function platesOf(terrain: Grid): readonly Square[] {
  return featuresOf(terrain).plates;
}

function areAllTaken(state: State, area: number, squares: readonly Square[]): boolean {
  for (const { row, col } of squares) if (!isTakenAt(state, area, row, col)) return false;
  return true;
}

/** Whether an area has plates, and weight on every one of them. */
export function gatesOpen(state: State, area: number = state.hero.area): boolean {
  const plates = platesOf(terrainOf(state, area));
  return plates.length > 0 && areAllTaken(state, area, plates);
}

export function isShutGate(state: State, area: number, { row, col }: Square): boolean {
  return traitsAt(terrainOf(state, area), row, col).opensWithPlates && !gatesOpen(state, area);
}

/** Ground, a plate or an open gate, with nobody and no boulder on it. */
export function isEmptyAt(state: State, area: number, row: number, col: number): boolean {
  const { floor, opensWithPlates } = traitsAt(terrainOf(state, area), row, col);
  return floor && !isTakenAt(state, area, row, col) && (!opensWithPlates || gatesOpen(state, area));
}

export function isEmpty(state: State, area: number, { row, col }: Square): boolean {
  return isEmptyAt(state, area, row, col);
}

export function isPit(state: State, area: number, { row, col }: Square): boolean {
  return traitsAt(terrainOf(state, area), row, col).swallows;
}

/** The hero's area with the hero, the monsters and the boulders drawn in. */
export function visibleGrid(state: State): Grid {
  let grid = withChar(terrainOf(state), state.hero, state.heroChar);
  for (const monster of monstersHere(state)) grid = withChar(grid, monster, MONSTER_CHARS[monster.kind]);
  for (const boulder of bouldersHere(state)) grid = withChar(grid, boulder, BOULDER);
  return grid;
}
