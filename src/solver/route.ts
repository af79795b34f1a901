// Where a tap on a far square leads. The page loads this at once, so it imports none of the solver's long searches.
import type { Move } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import { charAt } from '../engine/grid.ts';
import { refuseStep } from '../engine/hero.ts';
import { traitsOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { DIRECTIONS, type Direction, isBeside, neighbours, type Square, toward } from '../engine/squares.ts';
import { boulderAt, monsterAt, type State, terrainOf, withChanges } from '../engine/state.ts';
import { gridRouter } from './grid-router.ts';
import { squaredGap } from './grid-search.ts';
import { plainRouter } from './plain-router.ts';
import { isWalkable, type NoRoute, type Router } from './router.ts';
import { canUse } from './shortcuts.ts';

export type Blocked = NoRoute | Refusal;
export type Route = { readonly steps: Direction[] } | { readonly blocked: Blocked };

function routerFor(quest: Quest, state: State): Router {
  return canUse('gridRoute', quest) ? gridRouter(quest, state) : plainRouter(quest, state);
}

function winsFromBeside(state: State, square: Square): boolean {
  const char = charAt(terrainOf(state), square);
  return char !== undefined && traitsOf(char).wins === 'beside';
}

function routeTo(quest: Quest, state: State, router: Router, target: Square): Route {
  const canStand = (square: Square): boolean =>
    isWalkable(terrainOf(state), square) &&
    !monsterAt(state, state.hero.area, square) &&
    !boulderAt(state, state.hero.area, square);
  const ends = winsFromBeside(state, target) ? neighbours(target, quest.moves).filter(canStand) : [target];
  ends.sort((a, b) => squaredGap(a, state.hero) - squaredGap(b, state.hero));
  const found = router.routeTo(ends);
  return typeof found === 'string' ? { blocked: found } : { steps: found };
}

/**
 * A shortest walk to a square of the hero's area, or to a square beside it if it holds the fountain.
 * It pushes a boulder only if that is its target, and a neighbour.
 */
export function walkTo(quest: Quest, state: State, target: Square): Route {
  if (state.status !== 'playing') return { blocked: { reason: 'game-over' } };
  const refusal = refuseStep(quest, state, target);
  const farFountain = winsFromBeside(state, target) && !isBeside(state.hero, target, quest.moves);
  if (refusal?.reason === 'out-of-bounds' || (refusal?.reason === 'occupied' && !farFountain)) {
    return { blocked: refusal };
  }
  return routeTo(quest, state, routerFor(quest, state), target);
}

/** How many steps lead from a square to the target. Infinite where there is no route. */
function stepsFrom(quest: Quest, state: State, from: Square, target: Square): number {
  const there = withChanges(state, { hero: { ...state.hero, ...from } });
  const route = routeTo(quest, there, routerFor(quest, there), target);
  return 'steps' in route ? route.steps.length : Number.POSITIVE_INFINITY;
}

/** One step toward a square, whatever it holds, and none of `avoid`. Null when no step leads there or any nearer. */
export function stepToward(quest: Quest, state: State, target: Square, avoid: readonly Move[] = []): Direction | null {
  if (state.status !== 'playing') return null;
  const router = routerFor(quest, state);
  const isLegal = (direction: Direction): boolean => !refuseStep(quest, state, toward(state.hero, direction));
  const gap = (direction: Direction): number => squaredGap(toward(state.hero, direction), target);
  const closesGap = (direction: Direction): boolean => gap(direction) < squaredGap(state.hero, target);
  const open = DIRECTIONS[quest.moves]
    .filter((direction) => !avoid.includes(direction) && router.canPass(direction) && isLegal(direction))
    .sort((a, b) => gap(a) - gap(b));
  const route = charAt(terrainOf(state), target) && routeTo(quest, state, router, target);
  if (!route || !('steps' in route)) return open.find(closesGap) ?? null;
  const [first] = route.steps;
  if (!first || !isLegal(first)) return null;
  if (!avoid.includes(first)) return first;
  // A shorter walk, or else one as short from a square that is nearer as the crow flies.
  const saved = open.map((each) => route.steps.length - stepsFrom(quest, state, toward(state.hero, each), target));
  return (
    open.find((_, index) => saved[index] === 1) ??
    open.find((each, index) => saved[index] === 0 && closesGap(each)) ??
    null
  );
}
