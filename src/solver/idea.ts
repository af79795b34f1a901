// What a hint can teach about the first part of a win: the square that matters, and why.
import type { Move } from '../engine/actions.ts';
import type { Char, MonsterKind } from '../engine/pieces.ts';
import type { Direction, Square } from '../engine/squares.ts';

/** What the hero can do with a piece of terrain. */
export type Use = 'take' | 'unlock' | 'crush' | 'enter' | 'reach';

export interface PieceUse {
  readonly use: Use;
  readonly piece: Char;
  readonly at: Square;
}

/** The monster that an idea is about, where it stands before the idea's first move. */
export interface IdeaMonster {
  /** Its index in the state's monsters. */
  readonly index: number;
  readonly kind: MonsterKind;
  readonly at: Square;
  readonly isOneOfSeveral: boolean;
}

/** The boulder that an idea is about, where it stands before the idea's first move. */
export interface IdeaBoulder {
  readonly at: Square;
  readonly isOneOfSeveral: boolean;
}

/**
 * What the Ring is for. While it is on, the idea's monster comes to `hold` a plate or `fill` a pit; or the hero can
 * `pass` beside it; or it leaves its place to hunt the hero (`draw`), makes for the last-seen square (`decoy`), or
 * stays where it is (`keep`).
 */
export type RingAim = 'hold' | 'fill' | 'pass' | 'draw' | 'decoy' | 'keep';

interface AnyIdea {
  /** The square that matters, in the hero's area. */
  readonly at: Square;
  readonly monster?: IdeaMonster;
  readonly boulder?: IdeaBoulder;
  /** A piece that the hero takes on the way. The area has only one. */
  readonly first?: Char;
  /** A piece that the hero could clear, but leaves wherever it stands. One of them is in the monster's way. */
  readonly leave?: Char;
}

type Task =
  /** The monster ends up stuck at `at`. */
  | { readonly kind: 'snag'; readonly monster: IdeaMonster; readonly on: Char; readonly withAnother: boolean }
  /** The hero stands on the monster's omen, so that it cannot land. */
  | { readonly kind: 'block'; readonly monster: IdeaMonster }
  | { readonly kind: 'wait'; readonly turns: number; readonly moving: readonly MonsterKind[] }
  /** The hero goes round by `at`, with the `drawn` monsters following. The piece `next` comes after. */
  | { readonly kind: 'detour'; readonly drawn: readonly MonsterKind[]; readonly next?: PieceUse }
  /** The hero puts on the Ring at `at`. */
  | { readonly kind: 'ring'; readonly aim?: RingAim }
  /** The monster or the boulder gets to the plate at `at`, and holds it while a gate is passed. */
  | { readonly kind: 'hold' }
  /** The hero holds the plate at `at`, while the monster steps into a gate. */
  | { readonly kind: 'admit'; readonly monster: IdeaMonster }
  /** The monster or the boulder falls into the pit at `at`. */
  | { readonly kind: 'fill' }
  /** The boulder is pushed to `at`, and left there. Any `monster` is later stopped by it. */
  | { readonly kind: 'push'; readonly boulder: IdeaBoulder }
  /** The monster wins by stepping onto the goal at `at`. */
  | { readonly kind: 'steer'; readonly monster: IdeaMonster; readonly goal: Char }
  /** The monster cannot leave `at` while the hero walks to `until`. Later it gets to the piece of its `job`. */
  | {
      readonly kind: 'pin';
      readonly monster: IdeaMonster;
      readonly until: Square;
      readonly job: { readonly piece: Char; readonly at: Square };
    }
  /** The hero uses the piece at `at`, stepping in from `side`. Any `monster` later crosses its square. */
  | ({ readonly kind: 'use'; readonly side?: Direction } & PieceUse);

export type Idea = AnyIdea & Task;

export interface Plan {
  readonly idea: Idea;
  /** The first moves of the win, up to the one that achieves the idea. */
  readonly moves: readonly Move[];
}
