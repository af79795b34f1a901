// What there is to see of a state. The board and the overview both draw from this.
import type { Grid } from '../engine/grid.ts';
import { type ActorChar, BOULDER, MONSTER_CHARS, monsterTraits } from '../engine/pieces.ts';
import type { Place, Square } from '../engine/squares.ts';
import { gatesOpen, type State } from '../engine/state.ts';

/** A monster's number is its index in the state. Boulders are all alike, and are numbered afresh in each state. */
export type ActorId = 'hero' | `monster ${number}` | `boulder ${number}`;

export interface ActorView {
  readonly id: ActorId;
  readonly char: ActorChar;
  readonly at: Square;
  /** Whether it stands out from the drained world while the Ring is on. */
  readonly isWraith: boolean;
}

export interface RingView {
  /** For how many more turns the hero is unseen. */
  readonly turns: number;
  /** Null if it is in another area. */
  readonly lastSeen: Square | null;
}

/** The hero's area. */
export interface View {
  readonly terrain: Grid;
  readonly actors: readonly ActorView[];
  readonly gatesOpen: boolean;
  /** Null while it is off. A win brings the colour back too. */
  readonly ring: RingView | null;
}

export function viewOf(state: State): View {
  // The page shows `keys` and `caughtBy`.
  const { areas, hero, heroChar, monsters, boulders, ring, status, keys, caughtBy, ...unshown } = state;
  // Stops compiling when the state gains a field, until it is decided how that field shows.
  unshown satisfies Record<string, never>;
  const isHere = (place: Place | null): boolean => place?.area === hero.area;
  const actors: (ActorView & { at: Place })[] = [
    { id: 'hero', char: heroChar, at: hero, isWraith: true },
    ...monsters.map((at, index) => ({
      id: `monster ${index}` as const,
      char: MONSTER_CHARS[at.kind],
      at,
      isWraith: monsterTraits(at.kind).seesRing,
    })),
    ...boulders.map((at, index) => ({ id: `boulder ${index}`, char: BOULDER, at, isWraith: false }) as const),
  ];
  const isRingShown = ring.turns > 0 && status !== 'won';
  return {
    terrain: areas[hero.area] as Grid,
    actors: actors.filter(({ at }) => isHere(at)),
    gatesOpen: gatesOpen(state),
    ring: isRingShown ? { turns: ring.turns, lastSeen: isHere(ring.lastSeen) ? ring.lastSeen : null } : null,
  };
}
