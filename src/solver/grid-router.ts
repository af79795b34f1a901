// The quick way to find a tap's route: a search of the squares, which never plays a turn.
import { victoryAt } from '../engine/endings.ts';
import { charAt, findSquares, type Grid, sizeOf } from '../engine/grid.ts';
import { isGoal, traitsOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { type Direction, type Moves, neighbours, type Square, toward } from '../engine/squares.ts';
import { bouldersHere, monstersHere, type State, terrainOf } from '../engine/state.ts';
import { GridSearch } from './grid-search.ts';
import { extend, isWalkable, type PartialRoute, type Router, savesKey, stepsOf } from './router.ts';

function keysGained(terrain: Grid, square: Square): number {
  const char = charAt(terrain, square);
  return char ? traitsOf(char).keyChange : 0;
}

/** Only the last is kept. A pointer asks for a route from every square that it crosses, all on one terrain. */
let last: { terrain: Grid; moves: Moves; search: GridSearch } | undefined;

/** An area, with its doors open and with nothing on the way that would carry the hero off or end the game. */
function gridSearchOf(terrain: Grid, moves: Moves): GridSearch {
  if (last?.terrain === terrain && last.moves === moves) return last.search;
  const { rows, cols } = sizeOf(terrain);
  const search = new GridSearch(rows, cols, moves, (square) => isWalkable(terrain, square));
  const nearGoals = findSquares(terrain, isGoal).flatMap((goal) => neighbours(goal, moves));
  for (const square of nearGoals) if (victoryAt(terrain, square, moves)) search.close(square);
  last = { terrain, moves, search };
  return search;
}

function hasKeysFor(state: State, steps: readonly Direction[]): boolean {
  let at: Square = state.hero;
  let { keys } = state;
  return steps.every((direction) => {
    at = toward(at, direction);
    keys += keysGained(terrainOf(state), at);
    return keys >= 0;
  });
}

/** The slower search for when keys are short. It goes round a door to save a key, but never out of its way for one. */
function routeByKeys(
  search: GridSearch,
  isFree: (cell: number) => boolean,
  state: State,
  ends: readonly Square[],
): Direction[] | null {
  const goals = new Set(ends.map((end) => search.cell(end)));
  const start: PartialRoute = { length: 0, keys: state.keys, doors: 0, last: null };
  const queue: (readonly [cell: number, route: PartialRoute])[] = [[search.cell(state.hero), start]];
  const best = new Map(queue);
  for (const [from, route] of queue) {
    if (goals.has(from)) return stepsOf(route);
    search.directions.forEach((direction, way) => {
      const cell = from + (search.strides[way] as number);
      if (!isFree(cell) && !goals.has(cell)) return;
      const next = extend(route, direction, route.keys + keysGained(terrainOf(state), search.square(cell)));
      const earlier = best.get(cell);
      if (next.keys < 0 || (earlier && !savesKey(next, earlier))) return;
      best.set(cell, next);
      queue.push([cell, next]);
    });
  }
  return null;
}

export function gridRouter(quest: Quest, state: State): Router {
  const search = gridSearchOf(terrainOf(state), quest.moves);
  const taken = [...monstersHere(state), ...bouldersHere(state)];
  const takenCells = taken.map((square) => search.cell(square));
  const isFree = (cell: number): boolean => search.isOpen(cell) && !takenCells.includes(cell);
  return {
    routeTo(ends) {
      const direct = search.route(state.hero, ends, taken);
      if (!direct) return 'no-way';
      return hasKeysFor(state, direct) ? direct : (routeByKeys(search, isFree, state, ends) ?? 'locked');
    },
    canPass: (direction) => isFree(search.cell(toward(state.hero, direction))),
  };
}
