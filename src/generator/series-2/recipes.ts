// The kinds of puzzle: which pieces each has, and roughly where. The search finds the squares that make one work.
import type { Difficulty } from '../generate.ts';

export const FEATURES = ['ring', 'riders', 'gates', 'pits', 'boulders', 'gollum'] as const;
export type Feature = (typeof FEATURES)[number];
export const FEATURE_CHARS = { riders: 'R', gates: 'g', pits: 'v', boulders: 'o', gollum: 'G' } as const;

/** A map is described with its goal in the north. The strings are lists of pieces. */
export interface Recipe {
  /** The piece without which there must be no win. */
  readonly feature?: Feature;
  /** The rows and columns inside the edge. */
  readonly size: readonly [rows: number, cols: number];
  /** A river or a wall runs across the map, with one gap for each of these. With none, there is no gap. */
  readonly gaps?: string;
  /** What stands in the only way to the goal. */
  readonly exit?: 'd' | 'g' | 'v';
  /** South of the river or wall, with the hero; anywhere, if there is none. */
  readonly near?: string;
  /** North of it. */
  readonly far?: string;
  /** The goal is Mount Doom, somewhere on the far side. */
  readonly doom?: true;
  /** The goal is in the south, for a hero who cannot cross to the far side. */
  readonly goalIsNear?: true;
  /** The uses of the Ring. */
  readonly ring?: 1;
}

// biome-ignore format: one recipe to a line
export const RECIPES: Readonly<Record<Difficulty, readonly Recipe[]>> = {
  easy: [
    { feature: 'ring', size: [6, 5], gaps: '.', far: 'W', ring: 1 },
    { feature: 'ring', size: [5, 5], near: 'WW', ring: 1 },
    { feature: 'ring', size: [6, 6], gaps: '..', far: 'WW', ring: 1 },
    { feature: 'ring', size: [5, 5], exit: 'd', near: 'kW', ring: 1 },
    { feature: 'riders', size: [7, 6], gaps: 'R', ring: 1 },
    { feature: 'riders', size: [5, 5], exit: 'g', near: 'pR', ring: 1 },
    { feature: 'gates', size: [5, 6], exit: 'g', near: 'pW' },
    { feature: 'gates', size: [6, 6], gaps: 'g', near: 'pW' },
    { feature: 'gates', size: [5, 6], exit: 'g', near: 'XXpW' },
    { feature: 'pits', size: [7, 6], gaps: 'v', far: 'W' },
    { feature: 'pits', size: [6, 6], gaps: 'v', far: 'WW' },
    { feature: 'boulders', size: [5, 5], exit: 'g', near: 'poW' },
    { feature: 'boulders', size: [5, 5], exit: 'v', near: 'o' },
    { feature: 'boulders', size: [5, 5], exit: 'v', near: 'oW' },
    { feature: 'boulders', size: [5, 6], exit: 'v', near: 'oXX' },
    { feature: 'gollum', size: [7, 5], gaps: '', far: 'G', doom: true },
    { feature: 'gollum', size: [5, 5], exit: 'g', near: 'pG' },
    { feature: 'gollum', size: [7, 6], gaps: '', near: 'XX', far: 'G', doom: true },
  ],
  normal: [
    { feature: 'ring', size: [6, 6], gaps: '.', far: 'WW', ring: 1 },
    { feature: 'ring', size: [5, 6], exit: 'g', near: 'pW', ring: 1 },
    { feature: 'ring', size: [5, 5], exit: 'd', near: 'kWW', ring: 1 },
    { feature: 'riders', size: [6, 6], gaps: 'R', far: 'W', ring: 1 },
    { feature: 'riders', size: [5, 6], exit: 'g', near: 'pR', ring: 1 },
    { feature: 'riders', size: [7, 6], gaps: 'R', exit: 'g', near: 'p', ring: 1 },
    { feature: 'riders', size: [7, 6], gaps: 'R', exit: 'd', near: 'k', ring: 1 },
    { feature: 'gates', size: [6, 6], exit: 'g', near: 'pW' },
    { feature: 'gates', size: [7, 7], gaps: 'g', near: 'pW' },
    { feature: 'gates', size: [7, 6], gaps: '', exit: 'g', near: 'XpW', far: 'X' },
    { feature: 'pits', size: [7, 7], gaps: 'v', far: 'WW' },
    { feature: 'pits', size: [7, 7], gaps: 'v', near: 'W', far: 'W' },
    { feature: 'pits', size: [7, 7], gaps: 'v', near: 'XX', far: 'WW' },
    { feature: 'boulders', size: [5, 6], exit: 'g', near: 'poW' },
    { feature: 'boulders', size: [6, 6], gaps: 'v', exit: 'v', near: 'o', far: 'W' },
    { feature: 'boulders', size: [5, 6], exit: 'v', near: 'oW' },
    { feature: 'gollum', size: [7, 6], gaps: '', near: 'W', far: 'G', doom: true },
    { feature: 'gollum', size: [7, 5], gaps: '', exit: 'g', far: 'pG', goalIsNear: true },
    { feature: 'gollum', size: [6, 6], gaps: 'v', far: 'G' },
  ],
  hard: [
    { feature: 'ring', size: [6, 6], gaps: 'g', exit: 'd', near: 'pW', far: 'k', ring: 1 },
    { feature: 'ring', size: [6, 6], gaps: '.', exit: 'g', near: 'p', far: 'W', ring: 1 },
    { feature: 'ring', size: [6, 6], gaps: '', exit: 'g', near: 'XpW', far: 'X', ring: 1 },
    { feature: 'ring', size: [6, 6], gaps: 'v', far: 'WW', ring: 1 },
    { feature: 'riders', size: [7, 7], gaps: 'R', exit: 'g', near: 'p', ring: 1 },
    { feature: 'riders', size: [6, 6], gaps: 'g', exit: 'd', near: 'pR', far: 'k', ring: 1 },
    { feature: 'riders', size: [6, 6], gaps: 'g', near: 'pR', far: 'W', ring: 1 },
    { feature: 'gates', size: [7, 7], gaps: 'g', near: 'pW', far: 'W' },
    { feature: 'gates', size: [7, 7], gaps: 'g', exit: 'd', near: 'kpW' },
    { feature: 'gates', size: [7, 7], gaps: '..', exit: 'g', near: 'p', far: 'W' },
    { feature: 'gates', size: [7, 6], gaps: '.', exit: 'g', near: 'XpW', far: 'X' },
    { feature: 'pits', size: [7, 7], gaps: 'v', far: 'WW' },
    { feature: 'pits', size: [7, 7], gaps: 'v', exit: 'd', near: 'k', far: 'WW' },
    { feature: 'pits', size: [7, 7], gaps: 'v', near: 'XX', far: 'WW' },
    { feature: 'boulders', size: [6, 6], gaps: 'v', exit: 'g', near: 'o', far: 'pW' },
    { feature: 'boulders', size: [5, 6], exit: 'g', near: 'ppoW' },
    { feature: 'boulders', size: [7, 6], gaps: 'v', exit: 'v', near: 'o', far: 'W' },
    { feature: 'boulders', size: [6, 6], gaps: 'g', exit: 'd', near: 'poW', far: 'k' },
    { feature: 'gollum', size: [7, 6], gaps: '', near: 'W', far: 'G', doom: true },
    { feature: 'gollum', size: [7, 6], gaps: '', exit: 'g', near: 'W', far: 'pG', goalIsNear: true },
    { feature: 'gollum', size: [6, 6], gaps: 'd', exit: 'g', near: 'kG', far: 'p' },
    { feature: 'gollum', size: [7, 7], gaps: '', near: 'XXW', far: 'G', doom: true },
  ],
};
