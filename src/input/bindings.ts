// Moves go by a key's position, so they stay in place on AZERTY and Dvorak. Other commands go by its label.
// If a key is both, it moves.
import type { Move } from '../engine/actions.ts';
import { type Command, isMove } from './commands.ts';

/** The keys that the player has changed, by command. */
export type OwnKeys = Readonly<Record<string, string>>;

/** The keys that a player may change. Shift with the undo key redoes, and restart always needs Shift. */
const DEFAULT_KEYS = {
  n: 'KeyW',
  s: 'KeyS',
  w: 'KeyA',
  e: 'KeyD',
  nw: 'KeyQ',
  ne: 'KeyE',
  sw: 'KeyZ',
  se: 'KeyC',
  wait: 'KeyX',
  undo: 'u',
  hint: 'h',
  look: 'l',
  restart: 'r',
  destination: 'm',
} as const satisfies Record<Move, string> & Partial<Record<Command, string>>;

export type Bindable = keyof typeof DEFAULT_KEYS;
export const BINDABLE = Object.keys(DEFAULT_KEYS) as readonly Bindable[];

const FIXED_MOVES: Readonly<Record<string, Move>> = {
  ArrowUp: 'n',
  ArrowDown: 's',
  ArrowLeft: 'w',
  ArrowRight: 'e',
  Home: 'nw',
  PageUp: 'ne',
  End: 'sw',
  PageDown: 'se',
  Space: 'wait',
  Numpad7: 'nw',
  Numpad8: 'n',
  Numpad9: 'ne',
  Numpad4: 'w',
  Numpad5: 'wait',
  Numpad6: 'e',
  Numpad1: 'sw',
  Numpad2: 's',
  Numpad3: 'se',
};

const FIXED_COMMANDS: Readonly<Record<string, Command>> = { backspace: 'undo', escape: 'menu', '?': 'help' };

export type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** Empty if the player gave its key to something else. */
function keyFor(command: Bindable, own: OwnKeys): string {
  return own[command] ?? DEFAULT_KEYS[command];
}

/** The key's label in lower case. A letter of another script stands for the Latin one in its place. */
export function labelOf({ key, code }: Keystroke): string {
  const otherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) && code.startsWith('Key');
  return (otherScript ? code.slice(3) : key).toLowerCase();
}

export function commandFor(stroke: Keystroke, own: OwnKeys): Command | null {
  const label = labelOf(stroke);
  const undo = stroke.shiftKey ? 'redo' : 'undo';
  if (stroke.altKey) return null;
  if (stroke.ctrlKey || stroke.metaKey) return label === 'z' ? undo : null;
  const bound = (token: string, moves: boolean): Command | undefined =>
    BINDABLE.find((command) => isMove(command) === moves && token !== '' && keyFor(command, own) === token);
  const command = bound(stroke.code, true) ?? FIXED_MOVES[stroke.code] ?? bound(label, false) ?? FIXED_COMMANDS[label];
  if (command === 'restart' && !stroke.shiftKey) return null;
  return command === 'undo' ? undo : (command ?? null);
}

/** The player's keys with one more, taken from whatever had it. Null for a key that cannot be bound. */
export function rebind(own: OwnKeys, command: Bindable, stroke: Keystroke): OwnKeys | null {
  const label = labelOf(stroke);
  if (stroke.code in FIXED_MOVES || label in FIXED_COMMANDS || [...label].length !== 1) return null;
  const taken = BINDABLE.filter((other) => [stroke.code, label].includes(keyFor(other, own)));
  return {
    ...own,
    ...Object.fromEntries(taken.map((other) => [other, ''])),
    [command]: isMove(command) ? stroke.code : label,
  };
}

/** How to write a bound key on screen. `layout` gives the labels of positions, where the browser knows them. */
export function keyName(command: Bindable, own: OwnKeys, layout?: ReadonlyMap<string, string>): string {
  const key = keyFor(command, own);
  const name = layout?.get(key) ?? key.replace(/^(Key|Digit)/, '');
  const shown = name.length === 1 ? name.toUpperCase() : name;
  return command === 'restart' && shown ? `Shift+${shown}` : shown;
}
