// A hint searches from several turns of one game, and those searches meet many of the same positions.
import type { Move } from '../engine/actions.ts';
import type { State } from '../engine/state.ts';
import { StateNumbers } from './state-numbers.ts';

/** The rest of a winning line, from its move at `from`. */
interface KnownWin {
  readonly line: readonly Move[];
  readonly from: number;
}

/** What is proved of the positions on one terrain, under one game's dice, by their keys in a `SearchSpace`. */
export interface Proofs {
  /** Every search that uses these proofs makes its keys from these numbers. */
  readonly numbers: StateNumbers;
  readonly lost: Set<number>;
  readonly won: Map<number, KnownWin>;
}

export class ProofCache {
  readonly #proofs = new Map<string, Proofs>();

  /** A key holds only for the terrain that its search began on, so each terrain has proofs of its own. */
  on({ areas }: State): Proofs {
    const terrain = areas.join();
    const proofs = this.#proofs.get(terrain) ?? { numbers: new StateNumbers(), lost: new Set(), won: new Map() };
    this.#proofs.set(terrain, proofs);
    return proofs;
  }
}
