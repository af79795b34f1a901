import type { Quest } from './quest.ts';
import { DIRECTIONS, type Direction, type Square } from './squares.ts';

export const CHEATS = ['cheat-win', 'cheat-orc', 'cheat-nazgul'] as const;
export type Cheat = (typeof CHEATS)[number];

/** What honest play is made of. */
export type Move = Direction | 'wait';
export type NamedAction = Move | Cheat | 'quit';
/** A named action, or a destination. */
export type Action = NamedAction | Square;

export const NAMED_ACTIONS: readonly NamedAction[] = [...DIRECTIONS[8], 'wait', 'quit', ...CHEATS];

export function isCheat(action: Action): action is Cheat {
  return CHEATS.includes(action as Cheat);
}

/** Reads `ne`, `wait`, `3,14` and so on. Null when the text is no action at all, which is not a refusal. */
export function parseAction(text: string): Action | null {
  const destination = /^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(text);
  if (destination) return { row: Number(destination[1]), col: Number(destination[2]) };
  return NAMED_ACTIONS.find((action) => action === text) ?? null;
}

/** The moves that a quest's switches allow: its directions in reading order, then the wait. */
export function movesOf(quest: Quest): readonly Move[] {
  return quest.wait ? [...DIRECTIONS[quest.moves], 'wait'] : DIRECTIONS[quest.moves];
}
