// A row with a slip in it can look like a title, a ruler or a grid line. Its likeness to the other rows gives it away.
import { GROUND, isChar } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import type { Cells } from './cells.ts';
import { isFirstPiece, looksLikeWord } from './first-pieces.ts';
import { type Line, UNREADABLE } from './lines.ts';
import { cellsOf, type Shape, shapeOf, spansMap } from './map-shape.ts';
import { PIECE_NAME, pieceNamed } from './piece-names.ts';
import type { RowFormat } from './row-format.ts';
import { countsColumns, countsInFives, sizeIn } from './rulers.ts';

const HEADING = /^\s*#+ \S\S+$/;

/** Whether a word could have been typed for one square: it names a piece, or is short or in small letters. */
function mayBeSquare(word: string, { isSeparated }: RowFormat): boolean {
  if (pieceNamed(word)) return true;
  return isSeparated && /^(..|\p{Ll}+)$/u.test(word) && !word.split('').every(isChar);
}

/** One word alone is a title or a caption, unless it lies past the first square of a line as wide as the map. */
function isLoneCaption({ line, chars }: Cells, { format, width }: Shape): boolean {
  const tokens = line.text.split(format.delimiter ? /[,;\t|"]/ : /[,;\t|"\s]/).filter((token) => token.trim());
  const word = tokens[0]?.trim() ?? '';
  if (tokens.length !== 1 || !looksLikeWord(word)) return false;
  if (!format.isSeparated && !/^\p{L}+\W?$/u.test(word)) return false;
  if (!chars.startsWith(' ')) return true;
  if (!format.isSeparated && chars.length === width) return false;
  const squares = format.isSeparated ? chars.length : chars.length - word.length + 1;
  return squares !== width || !mayBeSquare(word, format);
}

/** Whether a line with no piece in it begins as a title does: with a phrase, or with a capitalised word at the left. */
function beginsWithTitle({ line, chars, wordAt }: Cells, { left }: Shape): boolean {
  const first = chars.search(/\S/);
  const label = wordAt?.(first);
  if (!label || pieceNamed(label) || [...chars].some(isFirstPiece)) return false;
  const isAtLeft = first <= left && !/^\p{Ll}+$/u.test(label);
  // A date or an underline is no words, but no slip either.
  return /\s/.test(label) || (isAtLeft && (line.kind === 'words' || /^(?=.*\W).{3}/.test(label)));
}

/** Blanks part the words of a title as they part squares. A row has at most one word, and nothing else amiss with it. */
function isSpacedTitle(text: string): boolean {
  const tokens = text.trim().split(/\s+/);
  const word = tokens.find(looksLikeWord);
  if (!word) return false;
  const isAlone = text === word;
  const isCapitalised = /^\p{Lu}/u.test(word) && !pieceNamed(word);
  return isAlone || isCapitalised || HEADING.test(text) || tokens.filter((token) => !isFirstPiece(token)).length > 1;
}

/** For squares that are separated. `isInside` is whether there are rows both above the line and below it. */
function fitsInCells(cells: Cells, shape: Shape, isInside: boolean): boolean {
  const { line, chars, wordAt } = cells;
  const { delimiter } = shape.format;
  const filled = chars.replaceAll(' ', '').length;
  const words = chars.split('').flatMap((char, square) => (char === UNREADABLE && wordAt?.(square)) || []);
  const isFull = shape.isOpen ? filled === shape.width : spansMap(chars, shape) && filled === shape.right - shape.left;
  const hasWidth = isFull || chars.length === shape.width;
  if (line.kind === 'rule' && (isFull || filled > 2)) return false;
  if (isInside && hasWidth && line.kind === 'words') return true;
  if ((!isInside && !shape.isOpen && !isFull) || beginsWithTitle(cells, shape)) return false;
  if (!delimiter) return !isSpacedTitle(line.text);
  return hasWidth || filled > 2 * words.length || (words.length === 1 && line.text.includes(delimiter));
}

/** For squares that stand side by side. */
function fitsInText({ line, chars }: Cells, shape: Shape, isInside: boolean): boolean {
  const hasWidth = (text: string): boolean => spansMap(text, shape) || (shape.isOpen && text.length === shape.width);
  const slipsIn = (text: string): number => text.split('').filter((char) => char !== ' ' && !isFirstPiece(char)).length;
  const words = chars.split(' ').filter(looksLikeWord);
  const areFewAndApart = words.length === 0 && slipsIn(chars) < Math.min(3, shape.width);
  if (areFewAndApart && (shape.isOpen || isInside)) return true;
  if (line.kind === 'rule' || /^(\S)\1\1+$/.test(chars.trim()) || HEADING.test(chars)) return false;
  // A word may have been typed in the place of one square, or over several.
  const withoutName = chars.replace(PIECE_NAME, GROUND);
  if (slipsIn(withoutName) === 0 && (hasWidth(withoutName) || (shape.isOpen && chars.startsWith(' ')))) return true;
  if (words.length > 1 || words.some((word) => /^\W*\p{Lu}\p{Ll}+\W*$/u.test(word))) return false;
  const withoutWord = chars.replace(/\p{Ll}{2,}|\d{2,}/u, GROUND);
  if (slipsIn(withoutWord) === 0 && withoutWord.length > 2 && hasWidth(withoutWord)) return true;
  const isMostlyDrawn = 2 * chars.replace(/[^ .#~@>]/g, '').length >= chars.length;
  return hasWidth(chars) && (isMostlyDrawn || words.length === 0 || isInside);
}

function isSizeOrRuler({ line, chars }: Cells, { left, right, width, isOpen }: Shape): boolean {
  const size = /^[,;\t]|\d[,;\t]{2,}\d/.test(line.text) ? [] : sizeIn(line);
  const isSize =
    size.length > 0 && (!isOpen || chars.length !== width || size.includes(width) || size.includes(right - left));
  const span = chars.trimEnd().length - chars.search(/\S/);
  const isLettered = /^\W*A\W+B\W*$/.test(line.text);
  return isSize || isLettered || countsColumns(line, isOpen ? width : right - left) || countsInFives(line, span);
}

function fits(line: Line, shape: Shape, isInside: boolean): boolean {
  const cells = cellsOf(line, shape);
  if (!cells.chars.trim() || cells.chars.trim().length > 2 * LIMITS.side) return false;
  if (!isInside && (isSizeOrRuler(cells, shape) || isLoneCaption(cells, shape))) return false;
  // Bars, commas and quotes alone are a row of blanks, unless one of them stands where a square would.
  if (line.kind === 'blank' && !/^ *\S *$/.test(cells.chars)) return false;
  return (shape.format.isSeparated ? fitsInCells : fitsInText)(cells, shape, isInside);
}

/** Whether a line of words has a piece standing alone in it, or one that no word would hold. */
function hasPiece({ kind, text }: Line): boolean {
  return kind === 'words' && (/[@>]/.test(text) || text.split(/[,;|"\s]/).some((cell) => cell !== '#' && isChar(cell)));
}

/** An area's lines, with those that are mistyped rows made rows, so that each slip is reported on its square. */
export function markMistypedRows(lines: readonly Line[]): Line[] {
  const marked = [...lines];
  const sure = lines.filter(({ kind }) => kind === 'row');
  const rows = sure.length > 0 ? sure : lines.filter(hasPiece);
  const isInDoubt = lines.some(({ kind, text }) => kind !== 'row' && text !== '');
  const shape = isInDoubt && shapeOf(rows, lines);
  if (!shape) return marked;
  const [top, bottom] = [lines.indexOf(rows[0] as Line), lines.lastIndexOf(rows.at(-1) as Line)];
  /** Returns whether the map may go on past the line. */
  const mark = (at: number, isInside: boolean): boolean => {
    const line = lines[at] as Line;
    const isRow = rows.includes(line) || fits(line, shape, isInside);
    if (isRow) marked[at] = { ...line, kind: 'row' };
    return isRow || line.kind === 'blank' || line.kind === 'rule';
  };
  for (let at = top; at <= bottom; at++) mark(at, true);
  for (let at = top - 1; at >= 0 && mark(at, false); ) at--;
  for (let at = bottom + 1; at < lines.length && mark(at, false); ) at++;
  return marked;
}
