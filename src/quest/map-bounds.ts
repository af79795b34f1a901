// Finds which of an area's lines are its map, and takes off the row numbers.
import { type LineSlice, subSlice } from './cells.ts';
import { type Line, LONE_CELL } from './lines.ts';
import { markMistypedRows } from './mistyped-rows.ts';
import type { ProblemList } from './problems.ts';
import { countsColumns } from './rulers.ts';

export interface MapBounds {
  readonly above: readonly Line[];
  /** From the first row to the last, with the blank lines between. */
  readonly body: readonly Line[];
  readonly below: readonly Line[];
  readonly numbered: boolean;
}

const ROW_NUMBER = /^[\s|"]*(\d{1,3})(?!\d)"?/;

/** NaN for a line that does not begin with a row number. */
export function numberOf(line: Line | undefined): number {
  return Number(ROW_NUMBER.exec(line?.text ?? '')?.[1]);
}

/** A ruler or a size can pass for the row of its first number. A row has no other number, unless by a slip. */
function isRulerOrSize(line: Line): boolean {
  if (new Set(line.text.match(/\d+/g)).size < 2) return false;
  return countsColumns(line, 3) || /^\W*0\W+(1|5|10)\b|^\d+ ?\D ?\d+$/.test(line.text.trim());
}

function areNumbered(lines: readonly Line[]): boolean {
  const rows = lines.filter(({ kind }) => kind === 'row');
  // The only number among rows of empty cells is a slip.
  const isSlip =
    lines.filter((line) => numberOf(line) >= 0).length === 1 &&
    lines.some(({ kind, text }) => kind === 'blank' && /[,;|\t]| {3}/.test(text));
  return rows.length > 0 && !isSlip && rows.every((row) => numberOf(row) >= 0);
}

export function findMapBounds(written: readonly Line[]): MapBounds {
  const lines = areNumbered(written) ? written : markMistypedRows(written);
  const rows = lines.filter(({ kind }) => kind === 'row');
  const [top] = rows;
  if (!top) return { above: lines, body: [], below: [], numbered: false };
  const numbered = areNumbered(lines);
  const width = top.text.trim().length;
  const isTitleCell = ({ text }: Line): boolean => LONE_CELL.test(text) && !LONE_CELL.test(top.text);

  const extend = (from: number, step: number): number => {
    let edge = from;
    for (let at = from + step; lines[at]; at += step) {
      const line = lines[at] as Line;
      const text = line.text.trim();
      if (line.kind === 'rule') continue;
      // A numbered row of blanks looks like a number, and a word as wide as the map may be a row.
      const isRow = numbered
        ? numberOf(line) === numberOf(lines[edge]) + step && !isRulerOrSize(line)
        : line.kind === 'words' && text.length === width && !/\S\S |^# \S\S/.test(text) && !isTitleCell(line);
      if (!isRow) break;
      edge = at;
    }
    return edge;
  };
  const first = extend(lines.indexOf(top), -1);
  const last = extend(lines.lastIndexOf(rows.at(-1) as Line), 1);
  const between = lines.slice(first, last + 1);
  // One line of dashes among the rows may be a wall, mistyped. Grid lines come between all of them, or have joints.
  const hasGridLines = numbered || between.filter(({ kind }) => kind === 'rule').length >= Math.max(2, rows.length - 1);
  const body = between.filter(({ kind, text }) =>
    kind === 'rule' ? !hasGridLines && !/[+|\u2500-\u257f]/.test(text + top.text) : !numbered || text.trim(),
  );
  const asRow = (line: Line): Line => (numbered && numberOf(line) >= 0 ? { ...line, kind: 'row' } : line);
  return { above: lines.slice(0, first), body: body.map(asRow), below: lines.slice(last + 1), numbered };
}

/** Takes the numbers off both ends of each row, keeping the rows in line with each other. */
export function removeRowNumbers(slices: readonly LineSlice[], problems: ProblemList): LineSlice[] {
  const prefixLengths = slices.map(({ text }) => ROW_NUMBER.exec(text)?.[0].length ?? 0);
  const longest = prefixLengths.reduce((most, length) => Math.max(most, length), 0);
  const padded = slices.every(({ text }, row) => !text.slice(prefixLengths[row], longest + 1).trim());
  // One row that ends in its own number has a slip there, unless others do too.
  const repeats = slices.filter(
    ({ line, text }) => text.trimEnd().endsWith(`${numberOf(line)}`) && /\d\D+\d/.test(text),
  );
  const onBothSides = repeats.length >= Math.min(2, slices.length);
  const rests = slices.map((slice, row) => {
    const number = numberOf(slice.line);
    const expected = numberOf(slices[row - 1]?.line) + 1;
    if (row > 0 ? number !== expected && expected >= 0 : number > 1) {
      problems.error(`Row ${row > 0 ? expected : 1} should come here. Put it back, or correct the row numbers.`, {
        line: slice.line.number,
        column: 1,
      });
    }
    const rest = subSlice(slice, padded ? longest : (prefixLengths[row] ?? 0));
    const end = rest.text.trimEnd();
    return onBothSides && end.endsWith(`${number}`) ? subSlice(rest, 0, end.length - `${number}`.length) : rest;
  });
  // In a numbered list the full stop is no square, unless the squares are spaced as well.
  const listed = rests.every(({ text }) => text.startsWith('. ')) && rests.some(({ text }) => /\S\S/.test(text));
  const mark = listed ? /^\. / : /^([:)] ?| *[,;\t] ?| (?!\|))?/;
  return rests.map((rest) => subSlice(rest, mark.exec(rest.text)?.[0].length ?? 0));
}
