// What a key is labelled, which depends on the keyboard's layout. A key's position is its `code`, on every layout.

/** The label of each position whose label is known. The rest are taken to be QWERTY's. */
export type Layout = ReadonlyMap<string, string>;

export type Keystroke = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const QWERTY: Layout = new Map([
  ...[...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [`Key${letter.toUpperCase()}`, letter] as const),
  ...[...'0123456789'].map((digit) => [`Digit${digit}`, digit] as const),
  ...Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
]);

/** The letters whose capitals are on the same key on every layout, so that they can be used with Shift. */
export function isLetter(label: string): boolean {
  return /^[a-z]$/.test(label);
}

/** The Latin letter that QWERTY has at a position, if any. */
export function letterAt(code: string): string | undefined {
  return /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
}

/** What a key typed, in lower case. Keyboards for other scripts show QWERTY's letters and "?" too, and those count. */
export function labelOf({ key, code, shiftKey }: Pick<Keystroke, 'key' | 'code'> & Partial<Keystroke>): string {
  // Not only letters: Thai and Hindi keys type vowel and tone marks.
  const otherScript = /[^\p{Script=Latin}\p{ASCII}§]/u.test(key);
  if (otherScript && code === 'Slash' && shiftKey) return '?';
  // The lower case of the Turkish İ is two characters long.
  return (otherScript && letterAt(code)) || key.replace('İ', 'i').toLowerCase();
}

export function labelAt(code: string, layout?: Layout): string {
  const key = layout?.get(code) ?? QWERTY.get(code);
  return key ? labelOf({ key, code }) : code;
}

/** The positions that type a label without Shift. */
export function positionsOf(label: string, layout?: Layout): string[] {
  return [...QWERTY.keys()].filter((code) => labelAt(code, layout) === label);
}

/** The label that a keystroke shows its key to have, if it does. */
export function labelShownBy({ code, key, shiftKey, ctrlKey, metaKey, altKey }: Keystroke): string | undefined {
  return QWERTY.has(code) && [...key].length === 1 && !(shiftKey || ctrlKey || metaKey || altKey) ? key : undefined;
}
