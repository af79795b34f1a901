import type { Grid } from './grid.ts';
import type { Moves, Place } from './squares.ts';

/** The sets of tiles that an area can be drawn with. The rules never look at them. */
export const LOOKS = ['shire', 'moor', 'mines', 'mordor', 'middle-earth', 'town', 'dungeon'] as const;
export type Look = (typeof LOOKS)[number];

export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  side: 128,
  areas: 32,
  monsters: 64,
  boulders: 64,
  ringUses: 9,
  turns: 100_000,
} as const;

export interface Area {
  readonly name: string;
  /** Null when the file leaves it to be guessed from the pieces. */
  readonly look: Look | null;
  /** As drawn in the file, hero and monsters included. */
  readonly rows: Grid;
}

/** Two passages that lead to each other. */
export type PassagePair = readonly [Place, Place];

/** A quest that the reader has accepted: one hero, a goal, paired passages, a plate wherever there is a gate, and rectangular areas. */
export interface Quest {
  /** The quest's own wording. Null stands for the neutral words. */
  readonly title: string | null;
  readonly intro: string | null;
  readonly won: string | null;
  readonly quit: string | null;
  readonly moves: Moves;
  readonly wait: boolean;
  readonly omens: boolean;
  readonly cheats: boolean;
  /** How often the hero may put on the Ring. */
  readonly ring: number;
  readonly seed: string | null;
  /** Absent when the passages pair off in reading order. `passagePairs` gives the pairs in either case. */
  readonly passages?: readonly PassagePair[];
  readonly areas: readonly Area[];
}
