// A tap's route in any quest: a breadth-first search that plays the hero's part of each turn through the engine.
import { victoryAt } from '../engine/endings.ts';
import { type GameEvent, teleporterUsed } from '../engine/events.ts';
import { gatesOf } from '../engine/gates.ts';
import { charAt, withChar } from '../engine/grid.ts';
import { refuseStep, stepHero } from '../engine/hero.ts';
import { type Char, GROUND, traitsOf } from '../engine/pieces.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { DIRECTIONS, type Direction, type Square, sameSquare, toward } from '../engine/squares.ts';
import { type State, terrainOf, withChanges } from '../engine/state.ts';
import { squaredGap } from './grid-search.ts';
import { extend, type NoRoute, type PartialRoute, type Router, savesKey, stepsOf } from './router.ts';

const KEYS_FOR_EVERY_DOOR = LIMITS.side ** 2;

/**
 * The state after a step, if a walk may go on from there: the hero stands on the square stepped on, the game goes on,
 * no dice were rolled, no boulder moved, and the terrain is unchanged unless the hero cleared that square.
 */
function passThrough(quest: Quest, state: State, direction: Direction): State | null {
  const to = toward(state.hero, direction);
  if (refuseStep(quest, state, to)) return null;
  let rolled = false;
  const pick = (): number => {
    rolled = true;
    return 0;
  };
  const events: GameEvent[] = [];
  const after = stepHero(quest, state, to, pick, events);
  const { hero, areas, boulders } = after;
  if (rolled || teleporterUsed(events) || boulders !== state.boulders) return null;
  if (hero.area !== state.hero.area || !sameSquare(hero, to) || victoryAt(terrainOf(after), hero, quest.moves))
    return null;
  const { clearedByHero } = traitsOf(charAt(terrainOf(state), hero) as Char);
  return areas === state.areas || clearedByHero ? after : null;
}

export function plainRouter(quest: Quest, state: State): Router {
  /** A route may head for a square that is taken, though its last step cannot be made. */
  const mayEndOn = (from: State, square: Square): boolean => refuseStep(quest, from, square)?.reason !== 'locked';

  function search(start: State, ends: readonly Square[]): Direction[] | null {
    const [aim] = ends;
    if (!aim) return null;
    if (ends.some((end) => sameSquare(end, start.hero))) return [];
    const indexOf = ({ row, col }: Square): number => row * (LIMITS.side + 2) + col;
    const first: PartialRoute = { length: 0, keys: start.keys, doors: 0, last: null };
    const queue: (readonly [State, PartialRoute])[] = [[start, first]];
    const best = new Map([[indexOf(start.hero), first]]);
    for (const [from, route] of queue) {
      const gap = (direction: Direction): number => squaredGap(toward(from.hero, direction), aim);
      // Of routes that are equally short, this finds the one that heads most directly for its end.
      for (const direction of DIRECTIONS[quest.moves].toSorted((a, b) => gap(a) - gap(b))) {
        const square = toward(from.hero, direction);
        const arrives = ends.some((end) => sameSquare(end, square));
        if (arrives && mayEndOn(from, square)) return [...stepsOf(route), direction];
        const after = passThrough(quest, from, direction);
        if (!after) continue;
        const next = extend(route, direction, after.keys);
        const earlier = best.get(indexOf(square));
        if (earlier && !savesKey(next, earlier)) continue;
        best.set(indexOf(square), next);
        queue.push([after, next]);
      }
    }
    return null;
  }

  function whyNot(ends: readonly Square[]): NoRoute {
    if (search(withChanges(state, { keys: KEYS_FOR_EVERY_DOOR }), ends)) return 'locked';
    const terrain = terrainOf(state);
    const gateless = gatesOf(terrain).reduce((grid, gate) => withChar(grid, gate, GROUND), terrain);
    const areas = state.areas.with(state.hero.area, gateless);
    return gateless !== terrain && search(withChanges(state, { areas }), ends) ? 'shut-gate' : 'no-way';
  }

  return {
    routeTo: (ends) => search(state, ends) ?? whyNot(ends),
    canPass: (direction) => passThrough(quest, state, direction) !== null,
  };
}
