import type { Move } from '../engine/actions.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { isDirection } from '../engine/squares.ts';
import { type Monster, NOWHERE, type State } from '../engine/state.ts';
import { type CellMap, CellType } from './cell-map.ts';
import { TurnsByKey } from './turns-by-key.ts';

/** A position, with its key in the `SearchSpace`. */
interface Keyed {
  readonly state: State;
  readonly key: number;
}

/** A step that is sure to be refused. */
export const BLOCKED = -1;
/** A move whose outcome is its own. */
export const UNSHARED = -2;

/** Whether a monster copies the hero's step. Its area does not matter, since a passage carries that step to another. */
function isMirror({ kind, area }: Monster): boolean {
  return area !== NOWHERE && monsterTraits(kind).mirrorsHero;
}

/**
 * Up to nine positions that differ only in the hero's square can step onto the same square, and the rest of the turn
 * is the same for all. So a search plays that turn once. It saves the most where a warg is stuck and the hero roams.
 */
export class TriedSteps {
  readonly #map: CellMap;
  /** For each of the moves, what it adds to the hero's cell. Null for one that is neither a step nor a wait. */
  readonly #strides: readonly (number | null)[];
  readonly #hasMirror: boolean;
  /** By the key of the position before the monsters reply. */
  readonly #fewestTurns = new TurnsByKey();

  constructor(map: CellMap, start: State, moves: readonly Move[]) {
    this.#map = map;
    this.#strides = moves.map((move) => (isDirection(move) ? map.stride(move) : move === 'wait' ? 0 : null));
    this.#hasMirror = start.monsters.some(isMirror);
  }

  /** The same number for all the moves with the same outcome, or `BLOCKED`, or `UNSHARED`. */
  idOf({ state, key }: Keyed, moveIndex: number): number {
    const stride = this.#strides[moveIndex] ?? null;
    if (stride === null) return UNSHARED;
    const map = this.#map;
    const cell = map.cell(state.hero) + stride;
    const type = map.types[cell];
    if (type === CellType.solid) return BLOCKED;
    // Waiting on one of these does not set it off, as a step onto it does.
    if (stride === 0 && (type === CellType.passage || type === CellType.teleporter)) return UNSHARED;
    for (const boulder of state.boulders) if (map.cell(boulder) === cell) return UNSHARED;
    return this.#hasMirror && state.monsters.some(isMirror) ? UNSHARED : key + stride;
  }

  wasTried(id: number, turns: number): boolean {
    return id === BLOCKED || (id !== UNSHARED && this.#fewestTurns.get(id) <= turns);
  }

  /** Not for a refused step: a gate may be shut to a hero on one square, and open to a hero on its plate. */
  note(id: number, turns: number): void {
    if (id !== UNSHARED) this.#fewestTurns.set(id, turns);
  }
}
