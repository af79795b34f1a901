// A hint searches from several turns of one game, and those searches meet many of the same positions.
import type { Move } from '../engine/actions.ts';
import type { State } from '../engine/state.ts';

/** The rest of a winning line, from its move at `from`. */
interface KnownWin {
  readonly line: readonly Move[];
  readonly from: number;
}

/** What is proved of the positions on one terrain, under one game's dice, by their keys in a `SearchSpace`. */
export interface Proofs {
  readonly lost: Set<string | number>;
  readonly won: Map<string | number, KnownWin>;
}

export class ProofCache {
  readonly #proofs = new Map<string, Proofs>();

  /** A key holds only for the terrain that its search began on, so each terrain has proofs of its own. */
  on({ areas }: State): Proofs {
    const terrain = areas.join();
    const proofs = this.#proofs.get(terrain) ?? { lost: new Set(), won: new Map() };
    this.#proofs.set(terrain, proofs);
    return proofs;
  }
}
