// What the controls say: a tap that is not followed, and the dialog that changes keys.

export const NO_SAFE_STEP = 'The next step that way ends in capture, and no safe step gets nearer.';

export const CHOOSE_A_COMMAND = 'Choose a command, then press its new key. The arrows and the keypad always move.';

export const KEY_REFUSALS = {
  fixed: 'That key has a fixed use. Choose a letter, a digit or a sign.',
  modifier: 'Press the key by itself, without Shift, Ctrl, Alt or Cmd.',
  'needs-letter': 'Undo and Restart need a letter from A to Z, because their keys are also used with Shift.',
} as const;

/** `lost` names the commands that had the key before. */
export function tellNewKey(command: string, key: string, lost: readonly string[]): string {
  const losses = lost.map((other) => ` ${other} has lost that key.`);
  return `${command} is now ${key}.${losses.join('')}`;
}

/** `keys` gives the other commands' names, each with its key. */
export function tellViKeys(moves: string, keys: readonly (readonly [string, string])[]): string {
  return `${moves} now move. ${keys.map(([command, key]) => `${command} is ${key}.`).join(' ')}`;
}
