// The fewest turns to a win with no monsters and the best teleporter landings. No real game is quicker, so it can guide
// a search.
import type { State } from '../engine/state.ts';
import type { Budget } from './budget.ts';
import { type CellMap, CellType } from './cell-map.ts';
import { canFizzle, type Reach, reachOf, unlockAll } from './reach.ts';

/** For each cell, the turns left from it. */
export type Distances = Uint16Array;
export const NO_WAY = 0xffff;

/** A key or a door, with the turns that are left after stepping onto it. */
type KeyOrDoor = readonly [cell: number, turns: number];

export const CELLS_PER_UNIT = 40;
const MOST_KEYS_AND_DOORS_AHEAD = 200;

function distancesToWin(
  map: CellMap,
  types: Uint8Array,
  state: State,
  reach: Reach,
  keysAndDoors: KeyOrDoor[],
): Distances {
  const { strides } = map;
  const { stands, roomOf } = reach;
  const distances = new Uint16Array(types.length).fill(NO_WAY);
  const rooms = [[], ...reach.rooms];
  const queue = [...reach.wins];
  for (const cell of queue) distances[cell] = 0;

  function approach(cell: number, turns: number): void {
    for (let way = 0; way < strides.length; way++) {
      const from = cell + (strides[way] as number);
      if (!stands[from] || distances[from] !== NO_WAY) continue;
      distances[from] = Math.min(turns + 1, NO_WAY - 1);
      queue.push(from);
    }
  }

  keysAndDoors.sort((a, b) => b[1] - a[1]);
  for (let head = 0; head < queue.length || keysAndDoors.length > 0; ) {
    const cell = queue[head];
    const turns = cell === undefined ? NO_WAY : (distances[cell] as number);
    const nearest = keysAndDoors.at(-1);
    if (nearest && nearest[1] <= turns) {
      keysAndDoors.pop();
      approach(...nearest);
    } else if (cell !== undefined) {
      head++;
      const type = types[cell];
      if (type === CellType.passage) approach(map.partner(cell), turns);
      else if (type === CellType.teleporter ? canFizzle(map, cell, state) : type !== CellType.key)
        approach(cell, turns);
      const room = type === CellType.ground || type === CellType.bush ? roomOf[cell] : 0;
      if (!room) continue;
      for (const teleporter of rooms[room] as number[]) approach(teleporter, turns);
      rooms[room] = [];
    }
  }
  return distances;
}

/** Keeps the distances for each set of keys taken and doors opened, for as many sets as its budget allows. */
export class DistanceBound {
  readonly #map: CellMap;
  readonly #start: State;
  readonly #budget: Budget;
  readonly #bySet = new Map<string, Distances>();
  /** The distances if no door in reach were locked. They are never too long, so they can stand in for any set's. */
  readonly #withEnoughKeys: Distances;
  readonly #doors: number;
  readonly #isHopeless: boolean;

  constructor(map: CellMap, start: State, budget: Budget) {
    this.#map = map;
    this.#start = start;
    this.#budget = budget;
    const types = map.all(CellType.door).length > 0 ? unlockAll(map, start) : map.types.slice();
    const reach = reachOf(map, types, start);
    for (const key of reach.keys) types[key] = CellType.ground;
    this.#withEnoughKeys = distancesToWin(map, types, start, reach, []);
    this.#doors = map.all(CellType.door).filter((door) => types[door] === CellType.ground).length;
    this.#isHopeless = reach.wins.length === 0;
  }

  /** The distances once the keys and doors in `used`, an ascending list of cells, have become ground. */
  after(used: readonly number[], ahead = 0): Distances {
    const map = this.#map;
    const opened = used.filter((cell) => map.types[cell] === CellType.door).length;
    const keys = this.#start.keys + used.length - 2 * opened;
    if (this.#isHopeless || keys >= this.#doors - opened) return this.#withEnoughKeys;
    const setKey = used.join();
    const known = this.#bySet.get(setKey);
    if (known || this.#budget.isSpent) return known ?? this.#withEnoughKeys;

    const types = map.types.slice();
    for (const cell of used) types[cell] = CellType.ground;
    const reach = reachOf(map, types, this.#start);
    this.#budget.spend((types.length / CELLS_PER_UNIT) * (1 + Number(reach.rooms.length > 0) * 4) + 20);
    const keysAndDoors = [...reach.keys, ...(keys > 0 ? reach.doors : [])].map((cell): KeyOrDoor => {
      if (this.#budget.isSpent || ahead === MOST_KEYS_AND_DOORS_AHEAD)
        return [cell, this.#withEnoughKeys[cell] as number];
      this.#budget.spend(0.5 + used.length / 20);
      return [cell, this.after(withCell(used, cell), ahead + 1)[cell] as number];
    });
    const passable = keysAndDoors.filter(([, turns]) => turns !== NO_WAY);
    const distances = distancesToWin(map, types, this.#start, reach, passable);
    this.#bySet.set(setKey, distances);
    return distances;
  }
}

/** An ascending list with one more cell in it. */
export function withCell(cells: readonly number[], cell: number): number[] {
  return cells.toSpliced(cells.findLastIndex((other) => other < cell) + 1, 0, cell);
}
