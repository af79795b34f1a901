import { charAt, type Grid } from '../engine/grid.ts';
import { traitsOf } from '../engine/pieces.ts';
import type { Direction, Square } from '../engine/squares.ts';

/** `locked` and `shut-gate` say what alone is in the way. */
export type NoRoute = 'locked' | 'shut-gate' | 'no-way';

/** Finds routes from the hero's square in one state. Monsters and boulders stay where they are, and in the way. */
export interface Router {
  /** The steps to the nearest of `ends`. Only the last step may win, or carry the hero somewhere else. */
  routeTo(ends: readonly Square[]): Direction[] | NoRoute;
  /** Whether a route could begin with this step and go on from there. */
  canPass(direction: Direction): boolean;
}

/** Whether a square's piece lets the hero step on it and stay there, given a key. */
export function isWalkable(terrain: Grid, square: Square): boolean {
  const char = charAt(terrain, square);
  if (!char) return false;
  const { solid, swallows, carriesHero, wins } = traitsOf(char);
  return !solid && !swallows && !carriesHero && !wins;
}

/** A route that a search is still extending. */
export interface PartialRoute {
  readonly length: number;
  readonly keys: number;
  /** How many doors it has opened. */
  readonly doors: number;
  readonly last: readonly [PartialRoute, Direction] | null;
}

export function extend(route: PartialRoute, direction: Direction, keys: number): PartialRoute {
  return { length: route.length + 1, keys, doors: route.doors + Number(keys < route.keys), last: [route, direction] };
}

/** Whether a later route to a square is worth following too: it went round a door, or took a key at no extra cost. */
export function savesKey(later: PartialRoute, earlier: PartialRoute): boolean {
  return later.keys > earlier.keys && (later.doors < earlier.doors || later.length === earlier.length);
}

export function stepsOf(route: PartialRoute): Direction[] {
  const steps: Direction[] = [];
  for (let { last } = route; last; { last } = last[0]) steps.push(last[1]);
  return steps.reverse();
}
