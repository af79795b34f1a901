// `Root` and `Go to top` look like words, yet are made of pieces alone. This decides which such lines are rows.
import { isChar } from '../engine/pieces.ts';
import type { Line } from './lines.ts';
import { numberOf } from './map-bounds.ts';
import { cellsOf, type Shape, shapeOf, spansMap } from './map-shape.ts';

/** Whether the line looks like words, but holds only pieces and what may stand round them in a row. */
export function isPieceWords({ kind, text }: Line): boolean {
  if (kind !== 'words') return false;
  const marks = text.replace(/^[\s|"]*\d+[:)]?|\d{1,3}$|[\s,;|"'`]/g, '');
  return marks.split('').every(isChar);
}

/** With a piece that no word would hold, or with each piece standing alone. */
const isPlainlyDrawn = ({ text }: Line): boolean => /[@>]/.test(text) || !/\p{L}{2}/u.test(text);

/** For a line above the first undoubted row, or below the last. */
function isRow(line: Line, rows: readonly Line[], shape: Shape): boolean {
  const { chars } = cellsOf(line, shape);
  const { delimiter, isSeparated } = shape.format;
  const isAsLong = rows.some(({ text }) => text.length === line.text.length);
  // A few rows with blanks for ground may look spaced by chance, so there a word as long as they are is still a row.
  if (isSeparated && /\p{L}{2}/u.test(line.text)) return !delimiter && shape.isOpen && isAsLong;
  return shape.isOpen || isAsLong || spansMap(chars, shape) || /[.#~@>]/.test(chars);
}

/** An area's lines, with such words made rows unless they lie outside the map and do not have its shape. */
export function markPieceWords(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(isPieceWords)) return lines;
  const rows = lines.filter((line) => line.kind === 'row' || (isPieceWords(line) && isPlainlyDrawn(line)));
  const shape = shapeOf(rows, lines);
  const numbered = rows.length > 0 && rows.every((row) => numberOf(row) >= 0);
  const [top = 0, bottom = 0] = [rows[0]?.number, rows.at(-1)?.number];
  const belongs = (line: Line): boolean => {
    if (!shape || (line.number >= top && line.number <= bottom)) return true;
    return numbered ? numberOf(line) >= 0 : isRow(line, rows, shape);
  };
  return lines.map((line) => (isPieceWords(line) && belongs(line) ? { ...line, kind: 'row' } : line));
}
