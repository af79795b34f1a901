// Reads one area's lines as a rectangle. Most of the care goes to blanks: which are ground, and which are only margin.
import { GROUND, isChar, isSolid } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { type Cells, findParting } from './cells.ts';
import type { MapLayout } from './layout.ts';
import { columnsOf, type Line } from './lines.ts';
import { cut, type Extent, type Strip, unnumber } from './map-bounds.ts';
import type { Report } from './problems.ts';

export interface MapReading extends MapLayout {
  readonly sheet: boolean;
}

export const NO_MAP: MapReading = { rows: [], rowLines: [], columns: [], sheet: false };

/** No row within the limit has more marks than this, even with each of its squares in quotes. */
const MOST_MARKS = 8 * LIMITS.side;
const DOTS = 'Write ground as "." to be sure.';

const isDrawn = ({ chars }: Cells): boolean => chars.trim() !== '';

function refuseSize(what: 'rows' | 'columns', line: Line | undefined, report: Report): MapReading {
  report.error(`This area is over the limit of ${LIMITS.side} ${what}. Split it into areas joined by passages.`, {
    line: line?.number ?? null,
  });
  return NO_MAP;
}

function isWalled(drawn: readonly Cells[], left: number, right: number): boolean {
  const solid = (char = ' '): boolean => isChar(char) && isSolid(char);
  return drawn.every(({ chars }, row) =>
    row === 0 || row === drawn.length - 1
      ? [...chars.slice(left, right).padEnd(right - left)].every(solid)
      : solid(chars[left]) && solid(chars[right - 1]),
  );
}

/** The blank lines, nearest first, that carry an open map on past its last piece. */
function blankRows(outside: readonly Line[], read: (line: Line) => Cells, width: number, report: Report): Cells[] {
  const rows: Cells[] = [];
  for (const line of outside.filter(({ kind }) => kind !== 'rule')) {
    if (line.kind !== 'blank') break;
    const cells = read(line);
    if (!line.text || cells.chars.length < width || isDrawn(cells)) {
      report.note(`This blank line is not read as a row. If it is one, fill it with ".".`, { line: line.number });
      break;
    }
    rows.push(cells);
  }
  return rows;
}

/** The two numbers of a size line, which may give the width first or the height. */
function sizeIn({ kind, text }: Line): number[] {
  const numbers = kind === 'numbers' ? (text.slice(0, 80).match(/\d+/g) ?? []) : [];
  // Two numbers may also be a ruler: of two columns, or of the tens.
  const counts = /^0|^1,[12]$|^\d{4}/.test(`${numbers}`) || /\d\s{3,}\d/.test(text.slice(0, 80));
  return numbers.length === 2 && !counts ? numbers.map(Number) : [];
}

/** Whether the line counts the columns. One of under three could be a size, unless the rows are numbered too. */
function isRuler(line: Line, numbered: boolean): boolean {
  const start = numbered ? /^0?1($|2)/ : /^0?123/;
  return line.kind === 'numbers' && sizeIn(line).length === 0 && start.test(line.text.replace(/\D/g, ''));
}

/** `margin` is how far the rest of the file is indented. */
export function readMap({ above, body, below, numbered }: Extent, margin: number, report: Report): MapReading {
  const filled = body.filter(({ kind }) => kind !== 'blank');
  if (filled.length > LIMITS.side) return refuseSize('rows', filled[LIMITS.side], report);
  const vast = filled.find(({ text }) => text.replace(/[\s,;]+/g, '').length > MOST_MARKS);
  if (vast) return refuseSize('columns', vast, report);

  const indent = filled.some(({ text }) => text.slice(0, margin).trim()) ? 0 : margin;
  const stripOf = (line: Line): Strip => cut({ line, start: 0, text: line.text }, indent);
  const strips = numbered ? unnumber(body.map(stripOf), report) : body.map(stripOf);
  const ruler = above.findLast((line) => isRuler(line, numbered));
  const marked = strips.filter(({ line, text }) => line.kind !== 'blank' && text.trim());
  const { part, sheet, bounded } = findParting(marked, ruler, report);
  let cells = strips.map(part);

  const drawn = cells.filter(isDrawn);
  const where = { line: body[0]?.number ?? null };
  const dotted = drawn.some(({ chars }) => chars.includes(GROUND));
  let left = drawn.reduce((least, { chars }) => Math.min(least, chars.search(/\S/)), LIMITS.fileBytes);
  let right = drawn.reduce((most, { chars }) => Math.max(most, chars.trimEnd().length), 0);
  const wide = drawn.find(({ chars }) => chars.trimEnd().length - left > LIMITS.side);
  if (wide) return refuseSize('columns', wide.line, report);

  const gap = cells.find((row) => !isDrawn(row));
  const doubleSpaced = drawn.length > 2 && cells.every((row, n) => (n % 2 ? !row.line.text : isDrawn(row)));
  const walled = isWalled(drawn, left, right);
  if (gap && !numbered && (dotted || doubleSpaced || (walled && gap.chars.length < right))) {
    const message = 'Blank lines in this map are skipped. Write a row of ground as dots, or begin an area with [Name].';
    report.note(message, { line: gap.line.number });
    cells = drawn;
  } else if (gap && !numbered && walled) {
    report.note('This row of blanks is read as ground, though it cuts through the walls.', { line: gap.line.number });
  }

  const sizeLine = above.find((line) => sizeIn(line).length > 0);
  const size = sizeLine ? sizeIn(sizeLine) : [];
  const toldWidth = (): number => (size.includes(cells.length) ? (size[1 - size.indexOf(cells.length)] as number) : 0);

  const mixed = dotted && drawn.find(({ chars }) => chars.slice(left).trimEnd().includes(' '));
  if (mixed) report.note('This map has both dots and blanks. Both are read as ground.', { line: mixed.line.number });
  // Where dots are the ground, or a wall runs all round, blanks outside the pieces are only margin.
  if (!dotted && (bounded || !walled)) {
    const lengths = drawn.map(({ chars }) => chars.length);
    const even = Math.min(...lengths) === Math.max(...lengths);
    const end = even ? Math.max(...lengths) : right;
    const read = (line: Line): Cells => part(stripOf(line));
    const [top = [], bottom = []] = numbered
      ? []
      : [above.toReversed(), below].map((outside) => blankRows(outside, read, end, report));
    if (!bounded && (left > 0 || end > right || top.length + bottom.length > 0)) {
      report.note(`The blanks at the edge of this map are read as ground, not as a margin. ${DOTS}`, where);
    }
    cells = [...top.reverse(), ...cells, ...bottom];
    [left, right] = [0, Math.max(end, toldWidth())];
  }
  if (cells.length > LIMITS.side) return refuseSize('rows', cells[LIMITS.side]?.line, report);
  if (right - left > LIMITS.side) return refuseSize('columns', body[0], report);

  const short = cells.filter(({ chars }) => (dotted ? chars.trimEnd() : chars).length < right);
  if (short[0]) {
    const which = short.length > 1 ? `This row and ${short.length - 1} more are` : 'This row is';
    report.note(`${which} short of ${right - left} squares, and filled out with ground.`, {
      line: short[0].line.number,
    });
  }
  const pieces = cells.map(({ chars }) => chars.slice(left, right));
  const rows = pieces.map((row) => row.padEnd(right - left).replaceAll(' ', GROUND));
  if (sizeLine && toldWidth() !== right - left) {
    const message = `The map's size is ${rows.length} by ${right - left}, not ${size.join(' by ')}.`;
    report.note(`${message} Is part of it missing?`, { line: sizeLine.number });
  }
  const columns = cells.map(({ line, indexOf }, row) =>
    columnsOf(
      line,
      (pieces[row] ?? '').split('').map((_, col) => indexOf(left + col)),
    ),
  );
  return { rows, rowLines: cells.map(({ line }) => line.number), columns, sheet };
}
