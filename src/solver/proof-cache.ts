// A hint searches from several turns of one game, and those searches meet many of the same positions.
import type { Move } from '../engine/actions.ts';
import type { State } from '../engine/state.ts';

/** The rest of a winning line, from its move at `from`. */
interface WayOn {
  readonly line: readonly Move[];
  readonly from: number;
}

/** What is proved of the positions on one terrain, under one game's dice, by their names in a `Space`. */
export interface Fates {
  readonly lost: Set<string | number>;
  readonly won: Map<string | number, WayOn>;
}

export class Lore {
  readonly #fates = new Map<string, Fates>();

  /** A name holds only for the terrain that its search began on, so each terrain has fates of its own. */
  on({ areas }: State): Fates {
    const terrain = areas.join();
    const fates = this.#fates.get(terrain) ?? { lost: new Set(), won: new Map() };
    this.#fates.set(terrain, fates);
    return fates;
  }
}
