import type { Quest } from './quest.ts';
import { DIRECTIONS, type Direction, type Square } from './squares.ts';

export const CHEATS = ['cheat-win', 'cheat-orc', 'cheat-nazgul'] as const;
export type Cheat = (typeof CHEATS)[number];

/** The turns that are not cheats. Par and hints are made of these. */
export const MOVES = [...DIRECTIONS[8], 'wait', 'ring'] as const;
export type Move = (typeof MOVES)[number];
export type NamedAction = Move | Cheat | 'quit';
/** A named action, or a destination. */
export type Action = NamedAction | Square;

export const NAMED_ACTIONS: readonly NamedAction[] = [...MOVES, 'quit', ...CHEATS];

export function isCheat(action: Action): action is Cheat {
  return CHEATS.includes(action as Cheat);
}

/** Reads `ne`, `wait`, `3,14` and so on. Null when the text is no action at all, which is not a refusal. */
export function parseAction(text: string): Action | null {
  const destination = /^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(text);
  if (destination) return { row: Number(destination[1]), col: Number(destination[2]) };
  return NAMED_ACTIONS.find((action) => action === text) ?? null;
}

/** For each move that is not a step, whether a quest's settings allow it. */
const IS_ALLOWED: Readonly<Record<Exclude<Move, Direction>, (quest: Quest) => boolean>> = {
  wait: (quest) => quest.wait,
  ring: (quest) => quest.ring > 0,
};
const OTHER_MOVES = Object.keys(IS_ALLOWED) as readonly (keyof typeof IS_ALLOWED)[];

/** The moves that a quest's settings allow: its directions in reading order, then the others. */
export function movesOf(quest: Quest): readonly Move[] {
  const moves: Move[] = DIRECTIONS[quest.moves].slice();
  for (const move of OTHER_MOVES) if (IS_ALLOWED[move](quest)) moves.push(move);
  return moves;
}
