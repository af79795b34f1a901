// What the undoubted rows of a map have in common. A doubtful line is held against it.
import { GROUND, isChar, isHero } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { type Cells, isWalled, type LineSlice } from './cells.ts';
import { isOverlong, type Line } from './lines.ts';
import { ProblemList } from './problems.ts';
import { findRowFormat, type RowFormat } from './row-format.ts';
import { isRuler } from './rulers.ts';

/** Columns count from 0. */
export interface Shape {
  readonly format: RowFormat;
  /** The first column with a piece, and the one after the last. */
  readonly left: number;
  readonly right: number;
  /** With the blanks on either side. */
  readonly width: number;
  /** Whether a row at the top or the bottom could have blank squares: not with dots for ground, or a wall all round. */
  readonly isOpen: boolean;
}

const sliceOf = (line: Line): LineSlice => ({ line, start: 0, text: line.text });

/** `rows` are some of an area's `lines`. Null if there are none, or if they are past a limit. */
export function shapeOf(rows: readonly Line[], lines: readonly Line[]): Shape | null {
  if (!rows[0] || rows.length > LIMITS.side || rows.some(isOverlong)) return null;
  const ruler = lines.slice(0, lines.indexOf(rows[0])).findLast((line) => isRuler(line, false));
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

export const cellsOf = (line: Line, { format }: Shape): Cells => format.split(sliceOf(line));

export const spansMap = (chars: string, { left, right }: Shape): boolean =>
  chars.search(/\S/) === left && chars.trimEnd().length === right;
