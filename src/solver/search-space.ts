import type { GameEvent } from '../engine/events.ts';
import { waitsForRing } from '../engine/monster-choices.ts';
import { placeMonster } from '../engine/monsters.ts';
import { monsterTraits } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { isBeside, type Place } from '../engine/squares.ts';
import { type State, withChanges, withMoved } from '../engine/state.ts';
import { StateKeys } from '../engine/state-key.ts';
import type { Budget } from './budget.ts';
import { CellGrid } from './cell-grid.ts';
import { CellMap } from './cell-map.ts';
import { type Cleared, ClearedSquares } from './cleared-squares.ts';
import { DistanceBound } from './distance-bound.ts';
import { MonsterWinBound } from './monster-win-bound.ts';
import { RiderBound } from './rider-bound.ts';
import { canUse } from './shortcuts.ts';
import { StateNumbers } from './state-numbers.ts';
import { hasTeleporter } from './teleporters.ts';
import { TurnCost } from './turn-cost.ts';

/** A state, with what the shortcuts know of its terrain. `cleared` is null in a plain search. */
export interface Tracked {
  readonly state: State;
  readonly cleared: Cleared | null;
}

const DISTANCE_BOUND_SHARE = 0.4;
const RIDER_BOUND_SHARE = 0.05;
const OFF_THE_MAP: Place = { area: 0, row: 0, col: 0 };

/** The state without the square where the Ring was put on, unless a warg is there to make for it. */
function withoutLastSeen(state: State): State {
  const { uses, turns, lastSeen } = state.ring;
  if (state.monsters.some(({ kind, area }) => kind === 'warg' && area === lastSeen?.area)) return state;
  return withChanges(state, { ring: { uses, turns, lastSeen: null } });
}

/**
 * What every search needs to know of the states that can follow `start`: which are the same, and how far each is at
 * least from a win. With no shortcut, states are the same only if they are equal, and nothing is known of the distance.
 */
export class SearchSpace {
  readonly quest: Quest;
  readonly start: State;
  readonly hasTeleporter: boolean;
  readonly cells: CellGrid;
  readonly #numbers: StateNumbers;
  readonly #turnCost: TurnCost;
  /** Null when bushes are ignored, since the set of cleared squares then stands for the terrain. */
  readonly #exactKeys: StateKeys | null = null;
  readonly #clearedSquares: ClearedSquares | null = null;
  readonly #monsterWinBound: MonsterWinBound | null;
  readonly #riderBound: RiderBound | null;
  readonly #ignoresNazgulSquare: boolean;
  readonly #ignoresLastSeen: boolean;
  #map: CellMap | undefined;

  constructor(quest: Quest, start: State, budget: Budget, numbers = new StateNumbers()) {
    this.cells = new CellGrid(start, quest.moves);
    this.#numbers = numbers;
    this.quest = quest;
    this.start = start;
    this.hasTeleporter = hasTeleporter(start);
    this.#turnCost = new TurnCost(start);
    this.#ignoresNazgulSquare = canUse('ignoreNazgulSquare', quest) && !this.hasTeleporter;
    this.#ignoresLastSeen = canUse('ignoreLastSeen', quest);
    const bound = canUse('distanceBound', quest)
      ? new DistanceBound(this.map, start, budget.part(budget.limit * DISTANCE_BOUND_SHARE))
      : null;
    this.#monsterWinBound = bound && new MonsterWinBound(this.map, start);
    const avoidsRiders = bound && start.monsters.some(waitsForRing) && canUse('riderBound', quest);
    this.#riderBound = avoidsRiders
      ? new RiderBound(this.map, start, budget.part(budget.limit * RIDER_BOUND_SHARE))
      : null;
    if (bound || canUse('ignoreBushes', quest)) this.#clearedSquares = new ClearedSquares(this.map, start, bound);
    if (!canUse('ignoreBushes', quest)) {
      this.#exactKeys = new StateKeys();
      // The proof cache needs the start's terrain to have the same number in every search.
      this.#exactKeys.terrainId(start.areas);
    }
  }

  /** Only for the shortcuts that `CellMap` names. */
  get map(): CellMap {
    this.#map ??= new CellMap(this.quest, this.start);
    return this.#map;
  }

  /** What is cleared in `start`. */
  get nothingCleared(): Cleared | null {
    return this.#clearedSquares?.none ?? null;
  }

  /** Takes note of a turn, charges for it, and gives what is cleared after it. */
  afterTurn(from: Tracked, after: State, events: readonly GameEvent[], budget: Budget): Cleared | null {
    let cost = this.#turnCost.of(from.state, after, events);
    let { cleared } = from;
    if (cleared && this.#clearedSquares) {
      const next = this.#clearedSquares.afterTurn(cleared, from.state, after, events);
      if (next !== cleared) cost += cleared.cells.length / 16;
      cleared = next;
    }
    budget.spend(cost);
    return cleared;
  }

  /** True if an ignored bush may have mattered. Such bushes count from now on, and the search must run again. */
  trackMoreBushes(): boolean {
    return !this.#exactKeys && this.#clearedSquares?.trackMoreBushes() === true;
  }

  /** No win from here takes fewer turns. `NO_WAY` when there is none at all. */
  leastTurnsLeft(state: State, cleared: Cleared | null): number {
    if (!cleared?.distances || !this.#monsterWinBound) return 0;
    const least = Math.min(
      cleared.distances[this.map.cell(state.hero)] as number,
      this.#monsterWinBound.leastTurnsLeft(state),
    );
    return this.#riderBound?.leastTurnsLeft(state, least) ?? least;
  }

  /**
   * Made from the engine's key, for the state less whatever the shortcuts ignore, so it covers any field that a state
   * gains. States that differ only in the hero's square have keys that differ as those cells do.
   */
  keyOf(state: State, cleared: Cleared | null, drawn: number): number {
    const terrainId = this.#exactKeys ? this.#exactKeys.terrainId(state.areas) : (cleared as Cleared).id;
    const simpler = this.#simplified(state);
    const allButHero = withMoved(simpler, OFF_THE_MAP, simpler.monsters);
    return this.#numbers.of(allButHero, terrainId, drawn) * this.cells.size + this.cells.cell(state.hero);
  }

  #simplified(state: State): State {
    const simpler = this.#ignoresNazgulSquare ? this.#withoutNazgulSquare(state) : state;
    return state.ring.lastSeen && this.#ignoresLastSeen ? withoutLastSeen(simpler) : simpler;
  }

  #withoutNazgulSquare(state: State): State {
    const first = state.monsters.at(0);
    if (!first || first.omen || !monsterTraits(first.kind).movesAnywhere) return state;
    if (isBeside(first, state.hero, this.quest.moves)) return state;
    const monsters = state.monsters.slice();
    monsters[0] = placeMonster(first, OFF_THE_MAP);
    return withChanges(state, { monsters });
  }
}
