// Reads one area's lines as a rectangle. Most of the care goes to blanks: which are ground, and which are only margin.
import { type Char, GROUND, PIECES } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { type Cells, isWalled, type LineSlice, subSlice } from './cells.ts';
import type { MapLayout } from './layout.ts';
import { columnsOf, hasOneColumnEach, isOverlong, type Line, UNREADABLE } from './lines.ts';
import { type MapBounds, removeRowNumbers } from './map-bounds.ts';
import type { ProblemList } from './problems.ts';
import { findRowFormat } from './row-format.ts';
import { isRuler, sizeIn } from './rulers.ts';

export interface ParsedMap extends MapLayout {
  /** See `RowFormat`. */
  readonly padding: string;
}

export const NO_MAP: ParsedMap = { rows: [], rowLines: [], columns: [], words: [], delimiter: null, padding: '' };

const USE_DOTS = 'Write ground as "." to be sure.';

const hasPieces = ({ chars }: Cells): boolean => chars.trim() !== '';

function refuseSize(what: 'rows' | 'columns', line: Line | undefined, problems: ProblemList): ParsedMap {
  problems.error(`This area is over the limit of ${LIMITS.side} ${what}. Split it into areas joined by passages.`, {
    line: line?.number ?? null,
  });
  return NO_MAP;
}

/** The blank lines above or below a map without walls that count as rows of ground, nearest first. */
function blankRows(
  outside: readonly Line[],
  read: (line: Line) => Cells,
  width: number,
  problems: ProblemList,
): Cells[] {
  const rows: Cells[] = [];
  for (const line of outside.filter(({ kind }) => kind !== 'rule')) {
    if (line.kind !== 'blank') break;
    const cells = read(line);
    if (!line.text || cells.chars.length < width || hasPieces(cells)) {
      problems.note(`This blank line is not read as a row. If it is one, fill it with ".".`, { line: line.number });
      break;
    }
    rows.push(cells);
  }
  return rows;
}

/** What the file has in each square that holds several characters. */
function wordsIn({ line, indexOf, wordAt }: Cells, pieces: string, left: number): (string | undefined)[] {
  const { sources } = line;
  if (!sources && !pieces.includes(UNREADABLE)) return [];
  return pieces.split('').map((_, col) => {
    const [word, index] = [wordAt?.(left + col), indexOf(left + col)];
    if (!sources) return word;
    const symbols = new Map(
      sources.slice(index, index + (word?.length ?? 1)).map((each) => [each.column, each.symbol]),
    );
    const written = [...symbols.values()].join('');
    return written.length > 1 ? written : undefined;
  });
}

/** Each square's column in the file. Most rows have their squares side by side in the same columns, and share one list. */
function columnsIn(rows: readonly Cells[], pieces: readonly string[], left: number): (readonly number[])[] {
  let shared: readonly number[] = [];
  return rows.map(({ line, indexOf }, row) => {
    const length = pieces[row]?.length ?? 0;
    const isSideBySide = hasOneColumnEach(line) && indexOf(left + length - 1) - indexOf(left) === length - 1;
    if (isSideBySide && shared.length === length && shared[0] === indexOf(left) + 1) return shared;
    const columns = columnsOf(
      line,
      Array.from({ length }, (_, col) => indexOf(left + col)),
    );
    if (isSideBySide) shared = columns;
    return columns;
  });
}

/** `margin` is how far the rest of the file is indented, and `blank` the piece that a blank square stands for. */
export function readMap(bounds: MapBounds, margin: number, blank: Char, problems: ProblemList): ParsedMap {
  const { above, body, below, numbered } = bounds;
  const filled = body.filter(({ kind }) => kind !== 'blank');
  if (filled.length > LIMITS.side) return refuseSize('rows', filled[LIMITS.side], problems);
  const overlong = filled.find(isOverlong);
  if (overlong) return refuseSize('columns', overlong, problems);

  const indent = filled.some(({ text }) => text.slice(0, margin).trim()) ? 0 : margin;
  const sliceOf = (line: Line): LineSlice => subSlice({ line, start: 0, text: line.text }, indent);
  const slices = numbered ? removeRowNumbers(body.map(sliceOf), problems) : body.map(sliceOf);
  const ruler = above.findLast((line) => isRuler(line, numbered));
  const nonBlank = slices.filter(({ line, text }) => line.kind !== 'blank' && text.trim());
  const { split, delimiter, padding, bounded } = findRowFormat(nonBlank, ruler, problems);
  let cells = slices.map(split);

  const pieceRows = cells.filter(hasPieces);
  const where = { line: body[0]?.number ?? null };
  const dotted = pieceRows.some(({ chars }) => chars.includes(GROUND));
  let left = pieceRows.reduce((least, { chars }) => Math.min(least, chars.search(/\S/)), LIMITS.fileBytes);
  let right = pieceRows.reduce((most, { chars }) => Math.max(most, chars.trimEnd().length), 0);
  const wide = pieceRows.find(({ chars }) => chars.trimEnd().length - left > LIMITS.side);
  if (wide) return refuseSize('columns', wide.line, problems);

  const gap = cells.find((row) => !hasPieces(row) && (blank === GROUND || !row.line.text));
  const doubleSpaced = pieceRows.length > 2 && cells.every((row, n) => (n % 2 ? !row.line.text : hasPieces(row)));
  const walled = isWalled(pieceRows, left, right);
  if (gap && !numbered && (dotted || doubleSpaced || (walled && gap.chars.length < right))) {
    const message = 'Blank lines in this map are skipped. Write a row of ground as dots, or begin an area with [Name].';
    problems.note(message, { line: gap.line.number });
    cells = pieceRows;
  } else if (gap && !numbered && walled) {
    problems.note('This row of blanks is read as ground, though it cuts through the walls.', { line: gap.line.number });
  }

  const sizeLine = above.find((line) => sizeIn(line).length > 0);
  const size = sizeLine ? sizeIn(sizeLine) : [];
  const statedWidth = (): number =>
    size.includes(cells.length) ? (size[1 - size.indexOf(cells.length)] as number) : 0;

  const mixed = dotted && blank === GROUND && pieceRows.find(({ chars }) => chars.slice(left).trimEnd().includes(' '));
  if (mixed) problems.note('This map has both dots and blanks. Both are read as ground.', { line: mixed.line.number });
  // Where dots are the ground, or a wall runs all round, blanks outside the pieces are only margin.
  if (blank !== GROUND || (!dotted && (bounded || !walled))) {
    const lengths = pieceRows.map(({ chars }) => chars.length);
    const even = Math.min(...lengths) === Math.max(...lengths);
    const end = even ? Math.max(...lengths) : right;
    const read = (line: Line): Cells => split(sliceOf(line));
    const [top = [], bottom = []] = numbered
      ? []
      : [above.toReversed(), below].map((outside) => blankRows(outside, read, end, problems));
    if (!bounded && blank === GROUND && (left > 0 || end > right || top.length + bottom.length > 0)) {
      problems.note(`The blanks at the edge of this map are read as ground, not as a margin. ${USE_DOTS}`, where);
    }
    cells = [...top.reverse(), ...cells, ...bottom];
    [left, right] = [0, Math.max(end, statedWidth())];
  }
  if (cells.length > LIMITS.side) return refuseSize('rows', cells[LIMITS.side]?.line, problems);
  if (right - left > LIMITS.side) return refuseSize('columns', body[0], problems);

  const short = cells.filter(({ chars }) => (dotted ? chars.trimEnd() : chars).length < right);
  if (short[0]) {
    const which = short.length > 1 ? `This row and ${short.length - 1} more are` : 'This row is';
    problems.note(`${which} short of ${right - left} squares, and filled out with ${PIECES[blank].name}.`, {
      line: short[0].line.number,
    });
  }
  const pieces = cells.map(({ chars }) => chars.slice(left, right));
  const rows = pieces.map((row) => row.padEnd(right - left).replaceAll(' ', blank));
  if (sizeLine && statedWidth() !== right - left) {
    const message = `The map's size is ${rows.length} by ${right - left}, not ${size.join(' by ')}.`;
    problems.note(`${message} Is part of it missing?`, { line: sizeLine.number });
  }
  const columns = columnsIn(cells, pieces, left);
  const words = cells.map((each, row) => wordsIn(each, pieces[row] ?? '', left));
  return { rows, rowLines: cells.map(({ line }) => line.number), columns, words, delimiter, padding };
}
