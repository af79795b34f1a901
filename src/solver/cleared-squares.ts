// The terrain as the shortcuts see it: the set of squares that have turned to ground.
import { clearedIn, type GameEvent, teleporterUsed } from '../engine/events.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { NOWHERE, type State } from '../engine/state.ts';
import { type CellMap, CellType } from './cell-map.ts';
import { type DistanceBound, type Distances, withCell } from './distance-bound.ts';

/** The keys, doors, pits and tracked bushes that have become ground. Equal sets are one object. */
export interface Cleared {
  /** The empty set is number 0. */
  readonly id: number;
  readonly cells: readonly number[];
  /** Null without the distance bound. */
  readonly distances: Distances | null;
  /** The sets with one more cell, as they are met. */
  readonly next: Map<number, Cleared>;
}

/** So few bushes are cheaper to track from the start than to search twice for. */
const FEW_BUSHES = 6;

/**
 * Every subset of crushed bushes is a position of its own, which is too many to search. So a bush is left out of the
 * sets until it is *tracked*, and this class notes which of the others could have affected a monster, a boulder or a teleporter. A
 * search that ends with no such bush would have gone the same way with all of them tracked.
 */
export class ClearedSquares {
  readonly #map: CellMap;
  readonly #bound: DistanceBound | null;
  readonly #sets = new Map<string, Cleared>();
  readonly #hasTeleporter: boolean;
  readonly #tracksAll: boolean;
  readonly #isTracked: Uint8Array;
  readonly #crushedUntracked = new Set<number>();
  /** 1 where a monster or a boulder has stood. */
  readonly #hasStood: Uint8Array;
  /** The areas where the dice have picked among all the ground, which every crushed bush adds to. */
  readonly #pickedAreas = new Set<number>();

  constructor(map: CellMap, start: State, bound: DistanceBound | null) {
    const { monsters, boulders } = start;
    this.#map = map;
    this.#bound = bound;
    this.#hasTeleporter = map.all(CellType.teleporter).length > 0;
    this.#isTracked = new Uint8Array(map.types.length);
    const bushes = map.all(CellType.bush).length;
    this.#tracksAll = bushes === 0 || (monsters.length + boulders.length > 0 && bushes <= FEW_BUSHES);
    if (this.#tracksAll) this.#isTracked.fill(1);
    this.#hasStood = new Uint8Array(map.types.length);
    this.#noteSquares(start);
    for (const monster of monsters) {
      if (monsterTraits(monster.kind).movesAnywhere) this.#pickedAreas.add(monster.area);
    }
  }

  get none(): Cleared {
    return this.#setOf([]);
  }

  /** Takes note of a turn, and gives the set after it. */
  afterTurn(cleared: Cleared, before: State, after: State, events: readonly GameEvent[]): Cleared {
    if (!this.#tracksAll) this.#noteSquares(after);
    if (this.#hasTeleporter && teleporterUsed(events)) this.#pickedAreas.add(after.hero.area);
    if (after.areas === before.areas) return cleared;
    return clearedIn(events).reduce((set, place) => this.#with(set, this.#map.cell(place)), cleared);
  }

  #noteSquares({ monsters, boulders }: State): void {
    for (const monster of monsters) if (monster.area !== NOWHERE) this.#hasStood[this.#map.cell(monster)] = 1;
    for (const boulder of boulders) this.#hasStood[this.#map.cell(boulder)] = 1;
  }

  #with(cleared: Cleared, cell: number): Cleared {
    if (this.#map.types[cell] === CellType.bush && !this.#isTracked[cell]) {
      this.#crushedUntracked.add(cell);
      return cleared;
    }
    const next = cleared.next.get(cell) ?? this.#setOf(withCell(cleared.cells, cell));
    cleared.next.set(cell, next);
    return next;
  }

  /** Starts to track the bushes that may have mattered so far. False if there were none. */
  trackMoreBushes(): boolean {
    const map = this.#map;
    const mattered = [...this.#crushedUntracked].filter(
      (cell) =>
        this.#pickedAreas.has(map.place(cell).area) || map.strides.some((stride) => this.#hasStood[cell + stride]),
    );
    for (const cell of mattered) {
      this.#isTracked[cell] = 1;
      this.#crushedUntracked.delete(cell);
    }
    return mattered.length > 0;
  }

  #setOf(cells: readonly number[]): Cleared {
    const key = cells.join();
    const known = this.#sets.get(key);
    if (known) return known;
    const { types } = this.#map;
    const keysAndDoors = cells.filter((cell) => types[cell] === CellType.key || types[cell] === CellType.door);
    const distances = this.#bound?.after(keysAndDoors) ?? null;
    const cleared: Cleared = { id: this.#sets.size, cells, distances, next: new Map() };
    this.#sets.set(key, cleared);
    return cleared;
  }
}
