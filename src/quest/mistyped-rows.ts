// A row with a slip in it can look like a title, a ruler or a grid line. Its likeness to the other rows gives it away.
import { GROUND, isChar, isHero } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { type Cells, isWalled, isWord, type LineSlice } from './cells.ts';
import { isOverlong, type Line, UNREADABLE } from './lines.ts';
import { PIECE_NAME, pieceNamed } from './piece-names.ts';
import { ProblemList } from './problems.ts';
import { findRowFormat, type RowFormat } from './row-format.ts';
import { countsColumns, countsInFives, isRuler, sizeIn } from './rulers.ts';

/** What the undoubted rows of a map have in common. Columns count from 0. */
interface Shape {
  readonly format: RowFormat;
  /** The first column with a piece, and the one after the last. */
  readonly left: number;
  readonly right: number;
  /** With the blanks on either side. */
  readonly width: number;
  /** Whether a row at the top or the bottom could have blank squares: not with dots for ground, or a wall all round. */
  readonly isOpen: boolean;
}

const HEADING = /^\s*#+ \S\S+$/;

const sliceOf = (line: Line): LineSlice => ({ line, start: 0, text: line.text });

function shapeOf(rows: readonly Line[], ruler: Line | undefined): Shape {
  const format = findRowFormat(rows.map(sliceOf), ruler, new ProblemList());
  const cells = rows.map((row) => format.split(sliceOf(row)));
  const texts = cells.map(({ chars }) => chars);
  const left = Math.min(...texts.map((text) => text.length - text.trimStart().length));
  const right = Math.max(...texts.map((text) => text.trimEnd().length));
  const squares = texts.map((text) => text.slice(left, right)).join('');
  const dotted = squares.includes(GROUND) && !squares.includes(' ');
  const walled = isWalled(cells, left, right) && [...squares].some((char) => isChar(char) && isHero(char));
  return { format, left, right, width: Math.max(...texts.map(({ length }) => length)), isOpen: !dotted && !walled };
}

const spansMap = (chars: string, { left, right }: Shape): boolean =>
  chars.search(/\S/) === left && chars.trimEnd().length === right;

/** Whether a line with no piece in it begins as a title does: with a phrase, or with a capitalised word at the left. */
function beginsWithTitle({ line, chars, wordAt }: Cells, { left }: Shape): boolean {
  const first = chars.search(/\S/);
  const label = wordAt?.(first);
  if (!label || pieceNamed(label) || [...chars].some(isChar)) return false;
  const isAtLeft = first <= left && !/^\p{Ll}+$/u.test(label);
  // A date or an underline is no words, but no slip either.
  return /\s/.test(label) || (isAtLeft && (line.kind === 'words' || /^(?=.*\W).{3}/.test(label)));
}

/** Blanks part the words of a title as they part squares. A row has at most one word, and nothing else amiss with it. */
function isSpacedTitle(text: string): boolean {
  const tokens = text.trim().split(/\s+/);
  const word = tokens.find(isWord);
  if (!word) return false;
  const isAlone = text === word;
  const isCapitalised = /^\p{Lu}/u.test(word) && !pieceNamed(word);
  return isAlone || isCapitalised || HEADING.test(text) || tokens.filter((token) => !isChar(token)).length > 1;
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
  const slipsIn = (text: string): number => text.split('').filter((char) => char !== ' ' && !isChar(char)).length;
  const words = chars.split(' ').filter(isWord);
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
  return isSize || countsColumns(line, isOpen ? width : right - left) || countsInFives(line, span);
}

function fits(line: Line, shape: Shape, isInside: boolean): boolean {
  const cells = shape.format.split(sliceOf(line));
  if (!cells.chars.trim() || cells.chars.trim().length > 2 * LIMITS.side) return false;
  if (!isInside && isSizeOrRuler(cells, shape)) return false;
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
  if (!rows[0] || !isInDoubt || rows.length > LIMITS.side || rows.some(isOverlong)) return marked;
  const [top, bottom] = [lines.indexOf(rows[0]), lines.lastIndexOf(rows.at(-1) as Line)];
  const ruler = lines.slice(0, top).findLast((line) => isRuler(line, false));
  const shape = shapeOf(rows, ruler);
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
