// What the scenes are handed, and all that they know of the game and of the page around them.
import type { GameEvent } from '../engine/events.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Direction, Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export type Mark = { readonly at: Square } & (
  | { readonly type: 'fatal' | 'route' | 'cursor' | 'wait' }
  | { readonly type: 'omen'; readonly monster: MonsterKind }
  | { readonly type: 'hint'; readonly direction: Direction }
);

export interface View {
  readonly quest: Quest;
  readonly state: State;
  /** The events of the turn that led here. */
  readonly events: readonly GameEvent[];
}

/** How the canvas lies in the page. All but `zoom` and `ratio` is in art pixels, which are the canvas's own. */
export interface CanvasLayout {
  /** Device pixels to an art pixel: always whole, so that every pixel is as wide as the next. */
  readonly zoom: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly width: number;
  readonly height: number;
  /** The part of the canvas that the page leaves for the board. */
  readonly window: Box;
}

export interface BoardLayout {
  /** Makes room for the hero's area, or for the Title. */
  frame(state: State | null): CanvasLayout;
  /** Tells where on the canvas the area's top left corner now lies. */
  scrolled(corner: Point): void;
}

export interface Style {
  readonly ascii: boolean;
  readonly reducedMotion: boolean;
}
