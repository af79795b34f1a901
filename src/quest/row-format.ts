// Works out what separates the squares of a map's rows: a delimiter, a fixed spacing, or nothing.
import {
  type Cells,
  cellsAt,
  cellsByDelimiter,
  cellsBySpacing,
  contentOf,
  keepingWords,
  type LineSlice,
  type Splitter,
  shortenWords,
  splitCells,
  subSlice,
} from './cells.ts';
import { type Line, UNREADABLE } from './lines.ts';
import type { ProblemList } from './problems.ts';
import { trimChars } from './safe-text.ts';

export interface RowFormat {
  readonly split: Splitter;
  /** The comma, semicolon, tab or bar between squares. */
  readonly delimiter: string | null;
  /** Whether a delimiter or blanks part the squares, so that one can hold a word. */
  readonly isSeparated: boolean;
  /** If the rows were saved from a spreadsheet, the characters that its empty cells leave beside a setting. */
  readonly padding: string;
  /** Whether a frame or a ruler shows where the map begins and ends. */
  readonly bounded: boolean;
}

/** Where a global pattern of one character matches. `matchAll` would take ten times as long. */
function positionsOf(text: string, pattern = /\S/g): number[] {
  const positions: number[] = [];
  while (pattern.test(text)) positions.push(pattern.lastIndex - 1);
  return positions;
}

function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : a;
}

/** If every row is wrapped in bars or quotes, a function that removes them, and any empty cells outside them. */
function findUnwrapper(rows: readonly LineSlice[]): ((slice: LineSlice) => LineSlice) | null {
  const inners = rows.map(({ text }) => trimChars(text, ' \t,;'));
  const edge = ['|', '"', "'", '`'].find((mark) =>
    inners.every((inner) => {
      const ends = inner.length > 1 && inner.startsWith(mark) && inner.endsWith(mark);
      return mark === '|' ? inner.startsWith(mark) : ends && inner.indexOf(mark, 1) === inner.length - 1;
    }),
  );
  // A lone piece in quotes is a cell among empty ones, not a row.
  if (!edge || (edge !== '|' && inners.every((inner) => inner.length < 4))) return null;
  return (slice) => {
    const open = slice.text.indexOf(edge);
    const closed = trimChars(slice.text.slice(open + 1), ' \t,;').endsWith(edge);
    return subSlice(slice, open + 1, closed ? slice.text.lastIndexOf(edge) : undefined);
  };
}

/** The positions of a ruler's column numbers, if every piece stands under one. */
function rulerPositions(rows: readonly LineSlice[], ruler: Line | undefined): number[] | undefined {
  if (!ruler) return undefined;
  return [/\d(?!\d)/g, /(?<!\d)\d/g, /\d/g]
    .map((pattern) => positionsOf(ruler.text, pattern))
    .find((positions) => {
      const marked = new Set(positions);
      const evenlySpaced = positions.every(
        (position, n) => n < 2 || position + (positions[n - 2] ?? 0) === 2 * (positions[n - 1] ?? 0),
      );
      return (
        evenlySpaced &&
        rows.every(({ start, text }) => positionsOf(text).every((position) => marked.has(start + position)))
      );
    });
}

/** The first column that is in use, and the widest step from it that meets every position. */
function spacingOf(positions: readonly number[][]): { left: number; spacing: number } {
  const left = Math.min(...positions.map(([first]) => first as number));
  return { left, spacing: positions.flat().reduce((common, position) => gcd(position - left, common), 0) };
}

/** Whether blanks part the squares, once each word is taken for one square. */
function areSpaced(shortened: readonly LineSlice[]): boolean {
  const drawing = shortened.map(({ text }) => text).join('\n');
  if (/\S\S/.test(drawing)) return false;
  const positions = shortened.map(({ text }) => positionsOf(text));
  const squares = positions.flat().length;
  if (2 * (drawing.split(UNREADABLE).length - 1) >= squares) return false;
  if (drawing.includes('.')) return /\S +\S/.test(drawing);
  return squares > 5 && spacingOf(positions).spacing > 1;
}

function findDelimiter(rows: readonly LineSlice[]): string | undefined {
  const candidates = [...',;|\t'].flatMap((mark) => {
    const separated = rows.filter(({ text }) => text.includes(mark));
    const others = rows.filter(({ text }) => !text.includes(mark) && text.trim().length > 1);
    const lengths = separated.map(({ text }) => splitCells(text, mark).map((cell) => contentOf(cell).length));
    const clean = lengths.filter((row) => row.every((length) => length < 2));
    const cells = lengths.flat();
    const [pieces, words] = [cells.filter((length) => length === 1), cells.filter((length) => length > 1)];
    const mostRowsFit = clean.length > 0 && 2 * clean.length >= separated.length + others.length;
    const mostCellsFit = others.length === 0 && pieces.length > 0 && pieces.length >= words.length;
    return mostRowsFit || mostCellsFit ? { mark, count: cells.length - separated.length } : [];
  });
  // A delimiter of another kind may itself be a slip.
  return candidates.sort((a, b) => b.count - a.count)[0]?.mark;
}

function findSpacing(rows: readonly LineSlice[], problems: ProblemList): Splitter {
  const where = { line: rows[0]?.line.number ?? null };
  const drawing = rows.map(({ text }) => text).join('\n');
  const sideBySide: Splitter = (slice) => cellsBySpacing(slice, 0, 1);
  if (!/[^\S\n]/.test(drawing)) return sideBySide;
  const positions = rows.map(({ text }) => positionsOf(text));
  const { left, spacing } = spacingOf(positions);
  const dotted = drawing.includes('.');
  if (spacing > 1 && dotted) return (slice) => cellsBySpacing(slice, left % spacing, spacing);
  if (spacing > 1) {
    // A few pieces may be evenly spaced by chance, but many are not.
    const step = spacing % 2 ? spacing : 2;
    const spaced = positions.flat().length > 5 && step < 4;
    const reading = spaced ? 'Blanks are read as parting the squares' : 'Every blank is read as a square of ground';
    if (step < 4) problems.note(`${reading}, though that is ambiguous here. Write ground as "." to be sure.`, where);
    if (spaced) return (slice) => cellsBySpacing(slice, left % step, step);
  }
  const separated = positionsOf(drawing, /\S(?= {1,2}\S)/g).length;
  if (spacing === 1 && separated > 0 && separated > 3 * positionsOf(drawing, /\S(?=\S)/g).length + (dotted ? 0 : 8)) {
    if (dotted && positions.every(({ length }) => length === positions[0]?.length)) {
      problems.note('The spacing is uneven. Blanks are read as parting the squares.', where);
      return (slice) => cellsAt(slice, positionsOf(slice.text));
    }
    const unevenRow = rows[positions.findIndex((row) => row.some((position) => (position - left) % 2))];
    problems[dotted ? 'error' : 'note'](
      'The spacing is uneven, so blanks may be ground or may part the squares. Write ground as "." and no blanks.',
      { line: unevenRow?.line.number ?? null },
    );
  }
  // Rows of one length that begin at different places are only badly indented.
  const widths = new Set(rows.map(({ text }) => text.trim().length));
  if (dotted && widths.size === 1 && positions.some(([first]) => first !== left)) {
    problems.note('The rows are indented unevenly, and are read as lined up on the left.', where);
    return (slice) => cellsBySpacing(slice, Math.max(0, slice.text.search(/\S/)), 1);
  }
  return sideBySide;
}

/** Works out from an area's rows, none of them blank, how to split any of its lines. */
export function findRowFormat(slices: readonly LineSlice[], ruler: Line | undefined, problems: ProblemList): RowFormat {
  const unwrapper = findUnwrapper(slices);
  const unwrap = unwrapper ?? ((slice: LineSlice): LineSlice => slice);
  const rows = slices.map(unwrap);
  const delimiter = findDelimiter(rows);
  if (delimiter) {
    const split: Splitter = (slice) => cellsByDelimiter(unwrap(slice), delimiter);
    return { split, delimiter, isSeparated: true, padding: delimiter === '|' ? ',;' : delimiter, bounded: !!unwrapper };
  }

  // Each row may be one cell of a spreadsheet, or have tabs before or after it.
  const isSpreadsheet = rows.every(({ text }) => /[,;]$/.test(text.trimEnd()));
  const indents = new Set(rows.map(({ text }) => text.slice(0, text.search(/\S/)).lastIndexOf('\t')));
  const [tab = -1] = indents.size === 1 ? indents : [];
  const withoutPadding = (whole: LineSlice): LineSlice => {
    const slice = subSlice(unwrap(whole), tab + 1);
    const inner = trimChars(slice.text, isSpreadsheet ? ',;\t' : '');
    const from = slice.text.indexOf(inner);
    const trailingTab = inner.indexOf('\t', inner.trimEnd().length);
    return subSlice(slice, from, from + (trailingTab < 0 ? inner.length : trailingTab));
  };
  const written = slices.map(withoutPadding).filter(({ text }) => text.trim());
  const shortened = written.map(shortenWords);
  const isSeparated = areSpaced(shortened);
  const drawn = isSeparated ? shortened : written;
  const marked = rulerPositions(drawn, ruler);
  const byRuler = (slice: LineSlice): Cells => cellsAt(slice, marked?.map((position) => position - slice.start) ?? []);
  const byPosition = marked ? byRuler : findSpacing(drawn, problems);
  const split = isSeparated ? keepingWords(byPosition) : byPosition;
  return {
    split: (slice) => split(withoutPadding(slice)),
    delimiter: null,
    isSeparated,
    padding: isSpreadsheet ? ',;' : '',
    bounded: !!(marked ?? unwrapper),
  };
}
