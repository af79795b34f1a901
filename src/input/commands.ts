import type { Move } from '../engine/actions.ts';
import { isDirection } from '../engine/squares.ts';

/** What keys, swipes, buttons and gamepads all come down to. */
export type Command = Move | 'undo' | 'redo' | 'hint' | 'look' | 'restart' | 'help' | 'menu' | 'destination';

export function isMove(command: string): command is Move {
  return command === 'wait' || isDirection(command);
}

/** What the input devices send their commands to. */
export interface CommandTarget {
  press(command: Command): void;
  /** Whether a held command may repeat. */
  mayRepeat(command: Command): boolean;
}
