// The odds of a quest shaped like Middle Earth. The Nazgûl moves first and can land anywhere, so where it stood never
// matters, and a position is only where the hero and the orc stand.
import type { Move } from '../engine/actions.ts';
import { legalMoves } from '../engine/danger.ts';
import { firstChoice } from '../engine/dice.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { isDirection, toward } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Budget } from './budget.ts';
import { CellMap } from './cell-map.ts';
import { type GroundGraph, groundGraphOf } from './ground-graph.ts';
import { canUse } from './shortcuts.ts';
import { iterateTable } from './value-iteration.ts';

export interface MoveOdds {
  readonly move: Move;
  /** The chance of winning after this move, with best play from then on. */
  readonly chance: number;
}

/** Eight bytes each. */
const MOST_PAIRS = 2_000_000;

export class OddsTable {
  readonly #quest: Quest;
  readonly #map: CellMap;
  readonly #graph: GroundGraph;
  readonly #odds: readonly Float64Array[];

  constructor(quest: Quest, map: CellMap, graph: GroundGraph, odds: readonly Float64Array[]) {
    this.#quest = quest;
    this.#map = map;
    this.#graph = graph;
    this.#odds = odds;
  }

  /** Every legal move, with its odds. */
  steps(state: State): MoveOdds[] {
    const { spotOf } = this.#graph;
    const orc = state.monsters[1];
    const orcSpot = orc ? (spotOf[this.#map.cell(orc)] as number) : 0;
    return legalMoves(this.#quest, state).map((move) => {
      const cell = this.#map.cell({ area: 0, ...(isDirection(move) ? toward(state.hero, move) : state.hero) });
      return { move, chance: this.#map.wins[cell] ? 1 : (this.#odds[spotOf[cell] as number]?.[orcSpot] as number) };
    });
  }

  /** The chance of winning from a position with best play. */
  best(state: State): number {
    return state.status === 'won' ? 1 : Math.max(0, ...this.steps(state).map(({ chance }) => chance));
  }
}

/** Whether a quest has the table's shape: one area, with one Nazgûl and at most one orc. It may still be too large. */
export function fitsOddsTable(quest: Quest, { monsters }: State): boolean {
  const kinds = monsters.map(({ kind }) => kind).join();
  return canUse('oddsTable', quest) && quest.areas.length === 1 && ['nazgul', 'nazgul,orc'].includes(kinds);
}

// Only the last is kept, because a table can take many megabytes.
let last = new WeakMap<Quest, OddsTable>();

/** Null if the quest has another shape, or is too large for the budget. */
export function oddsTable(quest: Quest, budget: Budget): OddsTable | null {
  const known = last.get(quest);
  if (known) return known;
  if (!canUse('oddsTable', quest)) return null;
  const start = setUp(quest, firstChoice);
  if (!fitsOddsTable(quest, start)) return null;
  const map = new CellMap(quest, start);
  const graph = groundGraphOf(map, quest.wait, start.monsters.length > 1);
  const odds = graph.spots * graph.orcSpots <= MOST_PAIRS && iterateTable(graph, budget);
  if (!odds) return null;
  const table = new OddsTable(quest, map, graph, odds);
  last = new WeakMap([[quest, table]]);
  return table;
}
