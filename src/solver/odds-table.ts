// The odds of a quest shaped like Middle Earth. The Nazgûl moves first and can land anywhere, so where it stood never
// matters, and a position is only where the hero and the orc stand.
import type { Move } from '../engine/actions.ts';
import { legalMoves } from '../engine/danger.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { toward } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { Board, Tile } from './board.ts';
import type { Work } from './budget.ts';
import { type Plain, plainOf } from './ground-graph.ts';
import { settle } from './value-iteration.ts';

export interface Step {
  readonly move: Move;
  /** The chance of winning after this move, with best play from then on. */
  readonly chance: number;
}

/** Eight bytes each. */
const MOST_PAIRS = 2_000_000;

export class OddsTable {
  readonly #quest: Quest;
  readonly #board: Board;
  readonly #plain: Plain;
  readonly #odds: readonly Float64Array[];

  constructor(quest: Quest, board: Board, plain: Plain, odds: readonly Float64Array[]) {
    this.#quest = quest;
    this.#board = board;
    this.#plain = plain;
    this.#odds = odds;
  }

  /** Every legal move, with its odds. */
  steps(state: State): Step[] {
    const { spotOf } = this.#plain;
    const orc = state.monsters.find(({ kind }) => kind === 'orc');
    const orcSpot = orc ? (spotOf[this.#board.cell(orc)] as number) : 0;
    return legalMoves(this.#quest, state).map((move) => {
      const cell = this.#board.cell({ area: 0, ...(move === 'wait' ? state.hero : toward(state.hero, move)) });
      return { move, chance: this.#board.wins[cell] ? 1 : (this.#odds[spotOf[cell] as number]?.[orcSpot] as number) };
    });
  }

  /** The chance of winning from a position with best play. */
  best(state: State): number {
    return state.status === 'won' ? 1 : Math.max(0, ...this.steps(state).map(({ chance }) => chance));
  }
}

/** One area of ground, solids and goals, with one Nazgûl, at most one orc, and no omens. */
function fits(quest: Quest, { monsters }: State, board: Board): boolean {
  const pieces = [Tile.bush, Tile.key, Tile.door, Tile.passage, Tile.teleporter];
  return (
    ['nazgul', 'nazgul,orc'].includes(monsters.map(({ kind }) => kind).join()) &&
    !quest.omens &&
    quest.areas.length === 1 &&
    pieces.every((tile) => board.all(tile).length === 0)
  );
}

// Only the last is kept, because a table can take many megabytes.
let last = new WeakMap<Quest, OddsTable>();

/** Null if the quest has another shape, or is too large for the work allowed. */
export function oddsTable(quest: Quest, work: Work): OddsTable | null {
  const known = last.get(quest);
  if (known) return known;
  const start = setUp(quest, () => 0);
  const board = new Board(quest, start);
  if (!fits(quest, start, board)) return null;
  const plain = plainOf(board, quest.wait, start.monsters.length > 1);
  const odds = plain.spots * plain.orcSpots <= MOST_PAIRS && settle(plain, work);
  if (!odds) return null;
  const table = new OddsTable(quest, board, plain, odds);
  last = new WeakMap([[quest, table]]);
  return table;
}
