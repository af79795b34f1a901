// Sorts a file's lines into kinds, by what each looks like on its own.
import { LIMITS, LOOKS } from '../engine/quest.ts';
import { isFirstPiece } from './first-pieces.ts';
import { SETTINGS } from './layout.ts';
import type { ProblemList } from './problems.ts';
import { cellText, safeText, trimChars } from './safe-text.ts';

export interface Line {
  readonly number: number;
  /** `numbers` is a ruler or a size, `rule` a grid line, and `blank` may hold empty cells. */
  readonly kind: 'header' | 'setting' | 'blank' | 'numbers' | 'rule' | 'words' | 'row';
  readonly raw: string;
  /** The line as a row of a map would be read: see `normaliseRow`. */
  readonly text: string;
  /** A header's or a setting's name, or a line's words. */
  readonly name: string;
  readonly value: string;
  /** Whether the line is one quoted cell of a spreadsheet, so that `value` is exactly what the cell held. */
  readonly isQuoted: boolean;
  /** Where a legend has changed `text`: what the file has for each of its characters. */
  readonly sources?: readonly Source[];
}

export interface Source {
  readonly column: number;
  readonly symbol: string;
}

export const UNREADABLE = '\ufffd';
/** Several characters in a sheet's first cell, and nothing in the others. */
export const LONE_CELL = /^[^,;\t]{2,}[,;\t]+$/;

/** Room for the largest quest with a grid line after every row, and an empty line after every line. */
const MAX_LINES = 20_000;
/** Room for a row of the widest spreadsheet, with all its empty cells. */
const MAX_ROW_LENGTH = 17_000;
const INVISIBLE = /[\p{Bidi_Control}\u200b\u2060\ufeff\u00ad]{1,999}/gu;
const SETTING = /^(\p{L}[\p{L}_-]{1,20})\s*[:=：]/u;
/** `moves 8`, or a name and a value in two cells. */
const LOOSE_SETTING = new RegExp(
  `^(${SETTINGS.join('|')})(?:[,;\\t]|\\s+(?:[-–—]\\s+)?(?=(\\d+|yes|no|on|off|true|false|${LOOKS.join('|')})$))`,
  'i',
);
/** A setting as an item of a list, or with its name in bold. */
const MARKED_SETTING = new RegExp(`^(?:[-*•]\\s)?\\*{0,2}(${SETTINGS.join('|')})(?::\\*\\*|\\*{0,2}:)`, 'i');
const SIZE_WORDS = /size|width|height|rows?|col(?:umn)?s?|by|x|×/gi;

/** Undoes what word processors do to a map. Each square is then one UTF-16 unit, and safe to print. */
export function normaliseRow(raw: string): string {
  if (!/[^ -~\t]/.test(raw)) return raw;
  return raw
    .replace(INVISIBLE, '')
    .replace(/[\p{Zs}…‥\uff01-\uff5e]{1,999}/gu, (run) => run.normalize('NFKC'))
    .replace(/[·∙]/g, '.')
    .replace(/[│┃║]/g, '|')
    .replace(/[“”]/g, '"')
    .replace(/(?!\t)[\p{Cc}\p{Cs}\u{10000}-\u{10ffff}]/gu, UNREADABLE);
}

/** No row within the limit has this many characters, even with each of its squares in quotes. */
export function isOverlong({ text }: Line): boolean {
  return text.replace(/[\s,;]+/g, '').length > 8 * LIMITS.side;
}

/** Whether each character of a line's `text` is one column of the file. A legend's symbol or an ellipsis may not be. */
export function hasOneColumnEach({ raw, sources }: Line): boolean {
  return !sources && raw.search(INVISIBLE) < 0 && !/[…‥\ud800-\udfff]/.test(raw);
}

/** The file's columns for some indexes into a line's `text`. */
export function columnsOf(line: Line, indexes: readonly number[]): number[] {
  const { raw, sources } = line;
  if (hasOneColumnEach(line)) return indexes.map((index) => index + 1);
  if (sources) return indexes.map((index) => sources[index]?.column ?? [...raw].length + 1 + index - sources.length);
  const columns: number[] = [];
  let column = 0;
  let normalised = 0;
  for (const char of raw) {
    if (columns.length === indexes.length) break;
    column++;
    normalised += normaliseRow(char).length;
    while ((indexes[columns.length] ?? normalised) < normalised) columns.push(column);
  }
  return columns;
}

/** `Hub` and `xxxx` could be rows. In words, a third or more of the characters are various letters outside the first pieces. */
function isWords(text: string): boolean {
  const start = text.slice(0, 200);
  const marks = start.replace(/[\s\d,;"|]/g, '');
  const otherLetters = marks.match(/\p{L}/gu)?.filter((letter) => !isFirstPiece(letter)) ?? [];
  const isDrawing = /^\.|^#[^#].{0,2}#|(\p{L})\1{3}/u.test(marks) || /^\s*\S{0,9}\.\.\w|[,;\t]\.[,;\t]/.test(start);
  return new Set(otherLetters).size > 1 && otherLetters.length * 3 >= marks.length && !isDrawing;
}

function kindOfDrawing(text: string): Line['kind'] {
  const marks = text.replace(/[\s,;|"]+/g, '');
  if (!marks) return 'blank';
  if (!/[^-+=_:–—\u2500-\u257f]/.test(marks)) return 'rule';
  const numbers = /\d/.test(marks) && !/[^-+\d:=()\\/]/.test(marks.replace(SIZE_WORDS, ''));
  if (numbers || /^abc($|d)/i.test(marks)) return 'numbers';
  return isWords(text) ? 'words' : 'row';
}

/** For words that begin as a setting does. `Map:` is no misspelt setting, and stored files have titles such as `Ring 2`. */
function isCaption(name: string, source: string, value: string): boolean {
  // Stored files have titles such as `Passages 2` and `Passages:`.
  if (name === 'passages') return !value || !SETTING.test(source);
  if (name !== 'ring') return !value && !SETTINGS.some((known) => known === name);
  return SETTING.test(source) ? !value : !/[:,;\t]\W*\d[\d.]*\W*$/.test(source.slice(0, 200));
}

/** Null for a comment, a code fence, or a spreadsheet's note of its separator. */
export function readLine(raw: string, number: number, keepComments = false): Line | null {
  const whole = raw.replace(INVISIBLE, '').trim();
  const cell = cellText(whole);
  if ((cell.startsWith('//') && !(keepComments && whole.startsWith('//'))) || /^`{3,9} ?\w{0,20}$/.test(cell))
    return null;
  if (/^sep=.?$/.test(whole)) return null;
  const normalised = normaliseRow(raw.slice(0, MAX_ROW_LENGTH + 1));
  const comment = normalised.indexOf('//');
  const text = comment < 0 ? normalised : normalised.slice(0, comment).trimEnd();
  const isQuoted = /^[,;\s]*"/.test(whole);
  const line = (kind: Line['kind'], name = '', value = ''): Line => ({
    number,
    kind,
    raw,
    text,
    name,
    value,
    isQuoted,
  });

  const header = cell.endsWith(']') ? cell : (cell.split('//', 1)[0] as string).trim();
  if (header.startsWith('[') && header.endsWith(']')) return line('header', safeText(header.slice(1, -1)).trim());
  const kind = kindOfDrawing(text);
  // A name and a value may be in two quoted cells.
  const source = /^[",;]/.test(whole) ? cell.replace(/^(\p{L}+:?)"([,;\t])"/u, '$1$2') : whole;
  const [prefix, name] = SETTING.exec(source) ?? MARKED_SETTING.exec(source) ?? LOOSE_SETTING.exec(source) ?? [];
  // `TT=TT` is a row with a slip in it.
  const isRow = kind === 'row' && [...(name ?? '')].filter((letter) => !isFirstPiece(letter)).length < 2;
  if (prefix && name && kind !== 'numbers' && !isRow) {
    const value = safeText(source.slice(prefix.length)).trim();
    if (kind !== 'words' || !isCaption(name.toLowerCase(), source, value)) return line('setting', name, value);
  }
  return line(kind, kind === 'words' ? trimChars(safeText(cell), ' #*=').trim() : '');
}

/** A file's lines as they were typed, whatever ends them. */
export function splitLines(text: string): string[] {
  // A byte-order mark may have been read as three letters, a terminal adds colours, and DOS ends a file with Ctrl+Z.
  const cleaned = text.replace(/^(\ufeff|ï»¿)|\p{Cc}(?<!\s)\[[\d;]{0,20}[mK]/gu, '');
  const rawLines = trimChars(cleaned, '\x1a').split(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/);
  if (rawLines.at(-1) === '') rawLines.pop();
  return rawLines;
}

/** Stops once a limit is sure to be passed. The limits on lines are reported here, and the others by the reader. */
export function readLines(text: string, problems?: ProblemList, keepComments = false, read = readLine): Line[] {
  const rawLines = splitLines(text);
  const lines: Line[] = [];
  let counted = 0;
  let rows = 0;
  let repeats = 0;
  for (let index = 0; index < rawLines.length && rows <= LIMITS.areas * LIMITS.side; index++) {
    const raw = rawLines[index] as string;
    const last = lines.at(-1);
    // A run of identical blank lines that is longer than any area makes no further difference.
    const isRepeat = last?.kind === 'blank' && last.raw === raw;
    if (isRepeat ? ++repeats > LIMITS.side : !keepComments && /^\s*\/\//.test(raw)) continue;
    if (!isRepeat) repeats = 0;
    if (++counted > MAX_LINES) {
      const message =
        'The file is over the limit of 20,000 lines, not counting comments. Remove what is not the quest.';
      problems?.error(message, { line: index + 1 });
      break;
    }
    const line = read(raw, index + 1, keepComments);
    if (!line) continue;
    if (
      raw.length > MAX_ROW_LENGTH &&
      !/setting|header/.test(line.kind) &&
      !raw.slice(0, MAX_ROW_LENGTH).includes('//')
    ) {
      problems?.error(`This line is far over the limit of ${LIMITS.side} columns. Shorten it.`, { line: line.number });
    }
    lines.push(line);
    if (line.kind === 'row') rows++;
  }
  return lines;
}
