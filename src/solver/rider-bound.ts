// The part of the distance bound that goes round Black Riders, who stand still for as long as the Ring stays off.
import { waitsForRing } from '../engine/monster-choices.ts';
import { isRingOn, type State } from '../engine/state.ts';
import type { Budget } from './budget.ts';
import type { CellMap } from './cell-map.ts';
import { CELLS_PER_UNIT, type Distances } from './distance-bound.ts';
import { goalDistances } from './goal-distances.ts';
import { MonsterWinBound } from './monster-win-bound.ts';

interface Detours {
  readonly hero: Distances;
  readonly monsters: MonsterWinBound;
}

/** The squares of the Riders, one for each level of a tree, so that a search finds them with no key to build. */
interface RiderTree {
  readonly next: Map<number, RiderTree>;
  detours?: Detours;
}

export class RiderBound {
  readonly #map: CellMap;
  readonly #start: State;
  readonly #budget: Budget;
  readonly #wins: number[] = [];
  readonly #tree: RiderTree = { next: new Map() };

  constructor(map: CellMap, start: State, budget: Budget) {
    this.#map = map;
    this.#start = start;
    this.#budget = budget;
    for (let cell = map.wins.indexOf(1); cell >= 0; cell = map.wins.indexOf(1, cell + 1)) this.#wins.push(cell);
  }

  /** Raises `least`, a bound that takes no heed of the Riders. */
  leastTurnsLeft(state: State, least: number): number {
    const detours = isRingOn(state) ? undefined : this.#detoursOf(state);
    if (!detours) return least;
    const round = Math.min(detours.hero[this.#map.cell(state.hero)] as number, detours.monsters.leastTurnsLeft(state));
    if (round <= least) return least;
    // Putting on the Ring may draw them away, but takes a turn.
    return state.ring.uses > 0 ? least + 1 : round;
  }

  /** Undefined once the budget is spent. */
  #detoursOf({ monsters }: State): Detours | undefined {
    const map = this.#map;
    let branch = this.#tree;
    for (const monster of monsters) {
      if (!waitsForRing(monster)) continue;
      const cell = map.cell(monster);
      if (!branch.next.has(cell)) {
        if (this.#budget.isSpent) return undefined;
        branch.next.set(cell, { next: new Map() });
      }
      branch = branch.next.get(cell) as RiderTree;
    }
    branch.detours ??= this.#measure(monsters.filter(waitsForRing).map((rider) => map.cell(rider)));
    return branch.detours;
  }

  #measure(riders: readonly number[]): Detours {
    const map = this.#map;
    this.#budget.spend((2 * map.size) / CELLS_PER_UNIT + riders.length);
    const fatal = new Set(riders);
    for (const rider of riders) for (const stride of map.strides) fatal.add(rider + stride);
    return {
      hero: goalDistances(map, this.#wins, (cell) => !fatal.has(cell)),
      monsters: new MonsterWinBound(map, this.#start, riders),
    };
  }
}
