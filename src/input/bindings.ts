// Moves go by a key's position, so they stay in place on AZERTY and Dvorak. Other commands go by its label.
// If a key is both, it moves, unless the other command needs Shift and Shift is down.
import { MOVES, type Move } from '../engine/actions.ts';
import { type Command, isMove } from './commands.ts';
import { isLetter, type Keystroke, type Layout, labelAt, labelOf, letterAt, positionsOf } from './layout.ts';

export { labelOf };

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
  // See `isSpareRingKey`.
  ring: '',
  undo: 'u',
  hint: 'h',
  look: 'l',
  restart: 'r',
  destination: 'm',
} as const satisfies Record<Move, string> & Partial<Record<Command, string>>;

export type Bindable = keyof typeof DEFAULT_KEYS;
export const BINDABLE = Object.keys(DEFAULT_KEYS) as readonly Bindable[];

const RING_KEY = { label: 'f', code: 'KeyF' };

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

/** A position for a move, else a label. Empty if the player gave its key to something else. */
export function keyFor(command: Bindable, own: OwnKeys): string {
  return own[command] ?? DEFAULT_KEYS[command];
}

export function hasFixedUse(stroke: Keystroke): boolean {
  return stroke.code in FIXED_MOVES || labelOf(stroke) in FIXED_COMMANDS;
}

function moveAt(code: string, own: OwnKeys): Move | undefined {
  return MOVES.find((move) => code !== '' && keyFor(move, own) === code) ?? FIXED_MOVES[code];
}

function commandLabelled(label: string, own: OwnKeys): Command | undefined {
  const bound = BINDABLE.find((command) => !isMove(command) && label !== '' && keyFor(command, own) === label);
  return bound ?? FIXED_COMMANDS[label];
}

/**
 * Until the player chooses a key for the Ring, it has F, by label or by position, if that key has no other use. So it
 * takes nothing from the player's own keys, nor from Dvorak's U, which is in F's position.
 */
export function isSpareRingKey(code: string, label: string, own: OwnKeys): boolean {
  const isF = label === RING_KEY.label || code === RING_KEY.code;
  return isF && own.ring === undefined && !moveAt(code, own) && !commandLabelled(label, own);
}

/** A move comes back the same with Shift or without: it is for the caller to try it or to make it. */
export function commandFor(stroke: Keystroke, own: OwnKeys): Command | null {
  const { code, shiftKey } = stroke;
  const label = labelOf(stroke);
  if (stroke.altKey) return null;
  if (stroke.ctrlKey || stroke.metaKey) return label === 'z' ? (shiftKey ? 'redo' : 'undo') : null;
  const [move, labelled] = [moveAt(code, own), commandLabelled(label, own)];
  const spare = isSpareRingKey(code, label, own) ? 'ring' : null;
  if (!shiftKey) return move ?? (labelled === 'restart' ? null : labelled) ?? spare;
  const needsShift = labelled === 'restart' || !isLetter(label);
  // With Shift, the letter keys of Arabic and Thai layouts type signs.
  const byPosition = /^\p{Script=Latin}/u.test(label) ? undefined : commandLabelled(letterAt(code) ?? '', own);
  const command = (needsShift ? labelled : undefined) ?? move ?? labelled ?? byPosition ?? spare;
  return command === 'undo' ? 'redo' : command;
}

function spareRingKey(own: OwnKeys, layout?: Layout): string | undefined {
  const positions = [...positionsOf(RING_KEY.label, layout), RING_KEY.code];
  return positions.find((code) => isSpareRingKey(code, labelAt(code, layout), own));
}

/** The label of a command's key, or nothing if no press on this layout would reach the command. */
function workingLabel(command: Bindable, own: OwnKeys, layout?: Layout): string {
  const key = (command === 'ring' && spareRingKey(own, layout)) || keyFor(command, own);
  if (isMove(command)) return key && labelAt(key, layout);
  const positions = positionsOf(key, layout);
  // Shift turns a digit or a sign into another one.
  if (command === 'restart') return isLetter(key) || positions.length === 0 ? key : '';
  return positions.length > 0 && positions.every((code) => moveAt(code, own)) ? '' : key;
}

/** How to write a command's key on screen. Empty if it has none that works. */
export function keyName(command: Bindable | 'redo', own: OwnKeys, layout?: Layout): string {
  const label = workingLabel(command === 'redo' ? 'undo' : command, own, layout);
  const shown = /^.$/.test(label.toUpperCase()) ? label.toUpperCase() : label;
  if (command === 'redo') return `Shift+${isLetter(label) ? shown : 'Backspace'}`;
  if (command === 'undo') return shown || 'Backspace';
  return command === 'restart' && shown ? `Shift+${shown}` : shown;
}
