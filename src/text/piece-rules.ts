// The pieces that the game's panel explains, in an area that has them.
import type { Char } from '../engine/pieces.ts';

export interface PieceRule {
  /** Pictured together, and explained if the area has the first. */
  readonly pieces: readonly [Char, ...Char[]];
  readonly rule: string;
}

export const PIECE_RULES: readonly PieceRule[] = [
  { pieces: ['o'], rule: 'Step into a boulder to push it, if an empty square or a pit lies beyond.' },
  { pieces: ['v'], rule: 'You cannot enter a pit. Whatever falls in fills it, and leaves ground.' },
  { pieces: ['g', 'p'], rule: 'Gates are open while every plate has you, a monster or a boulder on it.' },
];
