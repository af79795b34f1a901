import type { Grid } from './grid.ts';
import type { Moves } from './squares.ts';

/** The sets of tiles that an area can be drawn with. The rules never look at them. */
export const LOOKS = ['shire', 'moor', 'mines', 'mordor', 'middle-earth', 'town', 'dungeon'] as const;
export type Look = (typeof LOOKS)[number];

export const LIMITS = { fileBytes: 4 * 1024 * 1024, side: 128, areas: 32, monsters: 64, turns: 100_000 } as const;

export interface Area {
  readonly name: string;
  /** Null when the file leaves it to be guessed from the pieces. */
  readonly look: Look | null;
  /** As drawn in the file, hero and monsters included. */
  readonly rows: Grid;
}

/** A quest that the reader has accepted: one hero, a goal, paired passages and rectangular areas. */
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
  readonly seed: string | null;
  readonly areas: readonly Area[];
}
