// A tap's route in any quest: a breadth-first search that plays each step through the engine.
import { firstChoice } from '../engine/dice.ts';
import { teleporterUsed } from '../engine/events.ts';
import { charAt } from '../engine/grid.ts';
import { type Char, traitsOf } from '../engine/pieces.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { DIRECTIONS, type Direction, type Square, sameSquare, toward } from '../engine/squares.ts';
import { monsterAt, type State, terrainOf, withChanges } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import { squaredGap } from './grid-search.ts';
import { extend, type PartialRoute, type Router, savesKey, stepsOf } from './router.ts';

const KEYS_FOR_EVERY_DOOR = LIMITS.side ** 2;

/**
 * The state after a step, if a walk may go on from there: the hero stands on the square stepped on, the game goes on,
 * no dice were rolled, and the terrain is unchanged unless the hero cleared that square.
 */
function passThrough(quest: Quest, state: State, direction: Direction): State | null {
  let rolled = false;
  const outcome = step(quest, state, direction, () => {
    rolled = true;
    return 0;
  });
  if (outcome.refusal || rolled || outcome.state.status !== 'playing' || teleporterUsed(outcome.events)) return null;
  const { hero, areas } = outcome.state;
  if (hero.area !== state.hero.area || !sameSquare(hero, toward(state.hero, direction))) return null;
  const { clearedByHero } = traitsOf(charAt(terrainOf(state), hero) as Char);
  return areas === state.areas || clearedByHero ? outcome.state : null;
}

export function plainRouter(quest: Quest, state: State): Router {
  // The monsters are left out of the turns, so that they stay where they are.
  const alone = withChanges(state, { monsters: [] });
  const hasMonster = (square: Square): boolean => monsterAt(state, state.hero.area, square) !== undefined;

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
        if (arrives && !step(quest, from, direction, firstChoice).refusal) return [...stepsOf(route), direction];
        const after = hasMonster(square) ? null : passThrough(quest, from, direction);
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

  return {
    routeTo: (ends) =>
      search(alone, ends) ?? (search(withChanges(alone, { keys: KEYS_FOR_EVERY_DOOR }), ends) ? 'locked' : 'no-way'),
    canPass: (direction) => !hasMonster(toward(state.hero, direction)) && passThrough(quest, alone, direction) !== null,
  };
}
