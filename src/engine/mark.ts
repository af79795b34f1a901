import type { HeroChar, MonsterKind } from './pieces.ts';
import type { Direction, Square } from './squares.ts';

/**
 * What a monster standing on `from` will do.
 * - `omen`: it goes to `at`.
 * - `may`: `at` is one of the squares that it may go to.
 * - `stays`: it stays, so `at` is `from`.
 */
export interface MonsterMark {
  readonly type: 'omen' | 'may' | 'stays';
  readonly monster: MonsterKind;
  readonly from: Square;
  readonly at: Square;
}

/** A symbol on a square that informs the player and is no part of the map. */
export type Mark =
  | MonsterMark
  /** `isTaken` if a piece or the hero is on the square, and must not be covered up. */
  | { readonly type: 'fatal'; readonly at: Square; readonly isTaken?: boolean }
  | { readonly type: 'route' | 'cursor' | 'idea'; readonly at: Square }
  /** A hint to stay put: to wait, or with `move` to put on the Ring. */
  | { readonly type: 'wait'; readonly at: Square; readonly move?: 'ring' }
  | { readonly type: 'hint'; readonly direction: Direction; readonly at: Square }
  /** Where a previewed move puts the hero. */
  | { readonly type: 'hero'; readonly char: HeroChar; readonly from: Square; readonly at: Square };
