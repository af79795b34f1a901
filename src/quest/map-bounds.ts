// Finds which of an area's lines are its map, and takes off the row numbers.
import type { Line } from './lines.ts';
import type { ProblemList } from './problems.ts';

/** A part of a line, which begins at index `start` of the line's text. */
export interface LineSlice {
  readonly line: Line;
  readonly start: number;
  readonly text: string;
}

export interface MapBounds {
  readonly above: readonly Line[];
  /** From the first row to the last, with the blank lines between. */
  readonly body: readonly Line[];
  readonly below: readonly Line[];
  readonly numbered: boolean;
}

const ROW_NUMBER = /^[\s|"]*(\d{1,3})(?!\d)"?/;

export function subSlice({ line, start, text }: LineSlice, from: number, to?: number): LineSlice {
  return { line, start: start + from, text: text.slice(from, to) };
}

function numberOf(line: Line | undefined): number {
  return Number(ROW_NUMBER.exec(line?.text ?? '')?.[1]);
}

export function findMapBounds(lines: readonly Line[]): MapBounds {
  const rows = lines.filter(({ kind }) => kind === 'row');
  const [top] = rows;
  if (!top) return { above: lines, body: [], below: [], numbered: false };
  const numbered = rows.every((row) => numberOf(row) >= 0);
  const width = top.text.trim().length;

  const extend = (from: number, step: number): number => {
    let edge = from;
    for (let at = from + step; lines[at]; at += step) {
      const line = lines[at] as Line;
      const text = line.text.trim();
      if (line.kind === 'rule') continue;
      // A numbered row of blanks looks like a number, and a mistyped row may look like a word.
      const isRow = numbered
        ? numberOf(line) === numberOf(lines[edge]) + step && new Set(text.match(/\d+/g)).size === 1
        : line.kind === 'words' && text.length === width && !/\S\S |^# \S\S/.test(text);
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
  return { above: lines.slice(0, first), body, below: lines.slice(last + 1), numbered };
}

/** Takes the numbers off both ends of each row, keeping the rows in line with each other. */
export function removeRowNumbers(slices: readonly LineSlice[], problems: ProblemList): LineSlice[] {
  const prefixLengths = slices.map(({ text }) => ROW_NUMBER.exec(text)?.[0].length ?? 0);
  const longest = prefixLengths.reduce((most, length) => Math.max(most, length), 0);
  const padded = slices.every(({ text }, row) => !text.slice(prefixLengths[row], longest + 1).trim());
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
    return end.endsWith(`${number}`) ? subSlice(rest, 0, end.length - `${number}`.length) : rest;
  });
  // In a numbered list the full stop is no square, unless the squares are spaced as well.
  const listed = rests.every(({ text }) => text.startsWith('. ')) && rests.some(({ text }) => /\S\S/.test(text));
  const mark = listed ? /^\. / : /^([:)] ?| *[,;\t] ?| (?!\|))?/;
  return rests.map((rest) => subSlice(rest, mark.exec(rest.text)?.[0].length ?? 0));
}
