import { MOVES, type Move } from '../engine/actions.ts';

/** What keys, swipes, buttons and gamepads all come down to. */
export type Command = Move | 'undo' | 'redo' | 'hint' | 'look' | 'restart' | 'help' | 'menu' | 'destination';

export function isMove(command: string): command is Move {
  return MOVES.includes(command as Move);
}

/** What the input devices send their commands to. */
export interface CommandTarget {
  press(command: Command): void;
  /** Whether a held command may repeat. */
  mayRepeat(command: Command): boolean;
  /** Shows what a move would do, without making it. Null ends that. */
  preview(move: Move | null): void;
  /** Whether a move may now be tried: a game is being played, and nothing is in front of it. */
  mayPreview(): boolean;
  /** Whether a move is risky enough that a finger should be able to try it first. */
  isRisky(move: Move): boolean;
}
