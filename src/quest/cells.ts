// Parts the rows of a map into squares: at a delimiter, at a steady spacing, or at every character.

import { type Line, UNREADABLE } from './lines.ts';
import { cut, type Strip } from './map-bounds.ts';
import type { Report } from './problems.ts';
import { trimOf } from './text.ts';

export interface Cells {
  readonly line: Line;
  /** One character a square, with a space for a blank one. */
  readonly chars: string;
  /** Where a square lies in the line's text. */
  readonly indexOf: (square: number) => number;
}

export interface Parting {
  readonly part: (strip: Strip) => Cells;
  /** Whether the rows are a spreadsheet's. */
  readonly sheet: boolean;
  /** Whether a frame or a ruler shows where the map begins and ends. */
  readonly bounded: boolean;
}

function at({ line, start, text }: Strip, places: readonly number[]): Cells {
  const chars = places.map((place) => text[place] ?? ' ').join('');
  return { line, chars, indexOf: (square) => start + (places[square] ?? text.length) };
}

function every({ line, start, text }: Strip, from: number, pitch: number): Cells {
  let chars = pitch === 1 ? text.slice(from) : '';
  if (pitch > 1) for (let index = from; index < text.length; index += pitch) chars += text[index];
  return { line, chars, indexOf: (square) => start + from + square * pitch };
}

function contentOf(cell: string): string {
  return cell && trimOf(cell, ' \t"\'');
}

function delimited({ line, start, text }: Strip, delimiter: string): Cells {
  const indexes: number[] = [];
  let index = start;
  const chars = text.split(delimiter).map((cell) => {
    const content = contentOf(cell);
    indexes.push(index + cell.indexOf(content));
    index += cell.length + 1;
    return content.length > 1 ? UNREADABLE : content || ' ';
  });
  return { line, chars: chars.join(''), indexOf: (square) => indexes[square] ?? index };
}

/** Where a global pattern of one character matches. `matchAll` would take ten times as long. */
function placesOf(text: string, pattern = /\S/g): number[] {
  const places: number[] = [];
  while (pattern.test(text)) places.push(pattern.lastIndex - 1);
  return places;
}

function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : a;
}

/** What all the rows are wrapped in: bars, or quotes and a comma, or the empty cells of a one-column sheet. */
function findWrapping(rows: readonly Strip[]): ((strip: Strip) => Strip) | null {
  const inners = rows.map(({ text }) => trimOf(text, ' \t,;'));
  const edge = ['|', '"', "'", '`'].find((mark) =>
    inners.every((inner) => {
      const ends = inner.length > 1 && inner.startsWith(mark) && inner.endsWith(mark);
      return mark === '|' ? inner.startsWith(mark) : ends && inner.indexOf(mark, 1) === inner.length - 1;
    }),
  );
  // A lone piece in quotes is a cell among empty ones, not a row.
  if (!edge || (edge !== '|' && inners.every((inner) => inner.length < 4))) return null;
  return (strip) => {
    const open = strip.text.indexOf(edge);
    const closed = trimOf(strip.text.slice(open + 1), ' \t,;').endsWith(edge);
    return cut(strip, open + 1, closed ? strip.text.lastIndexOf(edge) : undefined);
  };
}

/** The squares that a ruler of column numbers marks out, if every piece stands under one. */
function underRuler(rows: readonly Strip[], ruler: Line | undefined): number[] | undefined {
  if (!ruler) return undefined;
  return [/\d(?!\d)/g, /(?<!\d)\d/g, /\d/g]
    .map((pattern) => placesOf(ruler.text, pattern))
    .find((places) => {
      const marked = new Set(places);
      const steady = places.every((place, n) => n < 2 || place + (places[n - 2] ?? 0) === 2 * (places[n - 1] ?? 0));
      return steady && rows.every(({ start, text }) => placesOf(text).every((place) => marked.has(start + place)));
    });
}

function findSpacing(rows: readonly Strip[], report: Report): Parting['part'] {
  const where = { line: rows[0]?.line.number ?? null };
  const places = rows.map(({ text }) => placesOf(text));
  const left = Math.min(...places.map(([first]) => first as number));
  const pitch = places.reduce((all, row) => row.reduce((common, place) => gcd(place - left, common), all), 0);
  const drawing = rows.map(({ text }) => text).join('\n');
  const dotted = drawing.includes('.');
  if (pitch > 1 && dotted) return (strip) => every(strip, left % pitch, pitch);
  if (pitch > 1) {
    // A few pieces may fall in step by chance; many do not.
    const step = pitch % 2 ? pitch : 2;
    const spaced = places.flat().length > 5 && step < 4;
    const reading = spaced ? 'Blanks are read as parting the squares' : 'Every blank is read as a square of ground';
    if (step < 4) report.note(`${reading}, though that is ambiguous here. Write ground as "." to be sure.`, where);
    if (spaced) return (strip) => every(strip, left % step, step);
  }
  const parted = placesOf(drawing, /\S(?= {1,2}\S)/g).length;
  if (pitch === 1 && parted > 0 && parted > 3 * placesOf(drawing, /\S(?=\S)/g).length + (dotted ? 0 : 8)) {
    if (dotted && places.every(({ length }) => length === places[0]?.length)) {
      report.note('The spacing is uneven. Blanks are read as parting the squares.', where);
      return (strip) => at(strip, placesOf(strip.text));
    }
    const odd = rows[places.findIndex((row) => row.some((place) => (place - left) % 2))];
    report[dotted ? 'error' : 'note'](
      'The spacing is uneven, so blanks may be ground or may part the squares. Write ground as "." and no blanks.',
      { line: odd?.line.number ?? null },
    );
  }
  // Rows of one length that begin at different places are only badly indented.
  const widths = new Set(rows.map(({ text }) => text.trim().length));
  if (dotted && widths.size === 1 && places.some(([first]) => first !== left)) {
    report.note('The rows are indented unevenly, and are read as lined up on the left.', where);
    return (strip) => every(strip, Math.max(0, strip.text.search(/\S/)), 1);
  }
  return (strip) => every(strip, 0, 1);
}

/** Works out from an area's rows, none of them blank, how any line of it is to be parted. */
export function findParting(strips: readonly Strip[], ruler: Line | undefined, report: Report): Parting {
  const wrapping = findWrapping(strips);
  const unwrap = wrapping ?? ((strip: Strip): Strip => strip);
  const rows = strips.map(unwrap);
  const delimiter = [...',;|\t'].find((mark) => {
    const parted = rows.filter(({ text }) => text.includes(mark));
    const clean = parted.filter((row) => row.text.split(mark).every((cell) => contentOf(cell).length < 2));
    const others = rows.filter(({ text }) => !text.includes(mark) && text.trim().length > 1);
    return clean.length > 0 && 2 * clean.length >= parted.length + others.length;
  });
  if (delimiter) return { part: (strip) => delimited(unwrap(strip), delimiter), sheet: true, bounded: !!wrapping };

  // Whole rows in one column of a sheet, or indented with tabs, or ended by them.
  const sheet = rows.every(({ text }) => /[,;]$/.test(text.trimEnd()));
  const indents = new Set(rows.map(({ text }) => text.slice(0, text.search(/\S/)).lastIndexOf('\t')));
  const [tab = -1] = indents.size === 1 ? indents : [];
  const bare = (whole: Strip): Strip => {
    const strip = cut(unwrap(whole), tab + 1);
    const inner = trimOf(strip.text, sheet ? ',;\t' : '');
    const from = strip.text.indexOf(inner);
    const stray = inner.indexOf('\t', inner.trimEnd().length);
    return cut(strip, from, from + (stray < 0 ? inner.length : stray));
  };
  const drawn = strips.map(bare).filter(({ text }) => text.trim());
  const marked = underRuler(drawn, ruler);
  const part = marked
    ? (strip: Strip): Cells =>
        at(
          strip,
          marked.map((place) => place - strip.start),
        )
    : findSpacing(drawn, report);
  return { part: (strip) => part(bare(strip)), sheet, bounded: !!(marked ?? wrapping) };
}
