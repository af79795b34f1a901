// Changing the player's keys, one at a time or all at once.
import { BINDABLE, type Bindable, hasFixedUse, isSpareRingKey, keyFor, type OwnKeys } from './bindings.ts';
import { isMove } from './commands.ts';
import { isLetter, type Keystroke, type Layout, labelAt, labelOf } from './layout.ts';

export type Rebinding =
  /** `lost` are the commands that had the key before. */
  | { readonly keys: OwnKeys; readonly lost: readonly Bindable[] }
  | { readonly refused: 'fixed' | 'modifier' | 'needs-letter' };

/** The one letter key that types "?" with Shift. */
const THAI_QUESTION_MARK_KEY = 'ท';

/** The player's keys with one more, taken from whatever had it. */
export function rebind(own: OwnKeys, command: Bindable, stroke: Keystroke): Rebinding {
  const label = labelOf(stroke);
  if (hasFixedUse(stroke) || [...label].length !== 1) return { refused: 'fixed' };
  // With Shift down there is no telling what the key types by itself, which is how a move or a letter is pressed.
  const hidesKey = stroke.shiftKey && command !== 'restart' && (isMove(command) || isLetter(label));
  if (stroke.ctrlKey || stroke.metaKey || stroke.altKey || hidesKey) return { refused: 'modifier' };
  if (command === 'undo' || command === 'restart') {
    if (!isLetter(label)) return { refused: 'needs-letter' };
    if (stroke.key === THAI_QUESTION_MARK_KEY) return { refused: 'fixed' };
  }
  const hadKey = (other: Bindable): boolean =>
    [stroke.code, label].includes(keyFor(other, own)) || (other === 'ring' && isSpareRingKey(stroke.code, label, own));
  const lost = BINDABLE.filter((other) => other !== command && hadKey(other));
  const emptied = Object.fromEntries(lost.map((other) => [other, '']));
  return { keys: { ...own, ...emptied, [command]: isMove(command) ? stroke.code : label }, lost };
}

const VI_MOVES = { w: 'KeyH', s: 'KeyJ', n: 'KeyK', e: 'KeyL', nw: 'KeyY', ne: 'KeyU', sw: 'KeyB', se: 'KeyN' };
/** The letters to try for each other command. Which of them the moves cover depends on the layout. */
const VI_LETTERS = { undo: 'zwa', hint: 'iqp', look: 'vso', destination: 'mcg' };

/** The `hjkl yubn` keys of vi and of roguelikes. */
export function viKeys(layout?: Layout): OwnKeys {
  const covered = [...Object.values(VI_MOVES), keyFor('wait', {})].map((code) => labelAt(code, layout));
  const free = (letters: string): string => [...letters].find((letter) => !covered.includes(letter)) ?? '';
  const others = Object.entries(VI_LETTERS).map(([command, letters]) => [command, free(letters)]);
  return { ...VI_MOVES, ...Object.fromEntries(others) };
}
