// Puts pieces in place of a legend's symbols, in the lines that may be rows. The rest of the reader sees only pieces.
import { isChar } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { type LegendLayout, SETTINGS } from './layout.ts';
import { type Legend, pieceFor } from './legend.ts';
import { isOverlong, type Line, normaliseRow, readLine, readLines, type Source, UNREADABLE } from './lines.ts';
import type { ProblemList } from './problems.ts';
import { countsColumns, sizeIn } from './rulers.ts';
import { charactersOf, delimiterOf, isWordSymbol, symbolSplitter } from './symbols.ts';

const ROW_NUMBER = /^[\s|"]*(\d{1,3})(?=[\s,;|:)"]|$)/;
/** Room for the widest row, written in the longest words. */
const MAX_LENGTH = 48 * LIMITS.side;

interface Translation {
  readonly text: string;
  readonly sources: readonly Source[];
  /** Whether the legend named any of it, and whether nothing is left but pieces and separators. */
  readonly isChanged: boolean;
  readonly isAllSquares: boolean;
}

/** The first `kept` characters are a row's number, and no squares. */
type Translator = (written: string, kept: number) => Translation;

interface Reading {
  readonly read: string;
  readonly isNamed: boolean;
}

function readSymbol(legend: Legend, symbol: string): Reading {
  const plain = normaliseRow(symbol);
  // Which blanks are squares is only known once the whole map is read.
  const piece = plain.trim() ? pieceFor(legend, symbol) : undefined;
  const dot = legend.get('.');
  if (!piece && /^\.{1,3}$/.test(plain) && symbol.length === 1)
    return { read: (dot ?? '.').repeat(plain.length), isNamed: dot !== undefined };
  const isOneSquare = plain.length > 1 && charactersOf(symbol).length === 1;
  return { read: piece ?? (isOneSquare ? UNREADABLE : plain), isNamed: piece !== undefined };
}

function translator(legend: Legend): Translator {
  const readings = new Map<string, Reading>();
  const readingOf = (symbol: string): Reading => {
    if (!readings.has(symbol)) readings.set(symbol, readSymbol(legend, symbol));
    return readings.get(symbol) as Reading;
  };
  const split = symbolSplitter(legend);
  return (written, kept) => {
    const symbols = [...written.slice(0, kept), ...split(written.slice(kept))];
    // Words are padded to line up, and their pieces must line up too.
    const isPadded =
      symbols.some((symbol) => symbol.length > 1 && isWordSymbol(symbol)) && !delimiterOf(written, legend);
    const sources: Source[] = [];
    let [text, column, isChanged] = ['', 1, false];
    symbols.forEach((symbol, index) => {
      const { read, isNamed } = index < kept ? { read: symbol, isNamed: false } : readingOf(symbol);
      if (!(isPadded && read === ' ' && (text === '' || text.endsWith(' ')))) {
        text += read;
        for (let n = 0; n < read.length; n++) sources.push({ column, symbol });
      }
      isChanged ||= isNamed;
      column += symbol.length > 1 ? [...symbol].length : 1;
    });
    const isAllSquares = [...text.slice(kept).replace(/[\s,;|"'`]/g, '')].every(isChar);
    return { text, sources, isChanged, isAllSquares };
  };
}

/** The lengths of the row numbers, by line, where three or more lines in a run count up from 0 or 1. */
export function findRowNumbers(lines: readonly Line[]): Map<number, number> {
  const lengths = new Map<number, number>();
  let run: [line: number, length: number][] = [];
  let next = Number.NaN;
  for (const { number, raw } of lines.filter(({ kind }) => kind !== 'rule')) {
    const [prefix = '', digits] = ROW_NUMBER.exec(raw) ?? [];
    const value = Number(digits);
    // A map of digits may count up by chance, but not to its last row.
    if (value !== next && digits) for (const [line] of run) lengths.delete(line);
    if (value !== next) run = [];
    if (value === next || value <= 1) run.push([number, prefix.length]);
    next = run.length > 0 ? value + 1 : Number.NaN;
    for (const [line, length] of run.length === 3 ? run : run.length > 3 ? run.slice(-1) : [])
      lengths.set(line, length);
  }
  return lengths;
}

function isSizeLine(line: Line, below: Line | undefined): boolean {
  return sizeIn(line).length > 0 && below !== undefined && below.kind !== 'blank' && sizeIn(below).length === 0;
}

function kindWithLegend(line: Line, { isAllSquares }: Translation): Line['kind'] {
  // Words that turn out to be all pieces are weighed as `Root` is.
  if (line.kind === 'words') return 'words';
  return line.kind === 'rule' && !isAllSquares ? 'rule' : 'row';
}

/** Whether two lines have as many squares, to judge by their characters, their cells or their words. */
function isAlike({ text }: Line, other: Line | undefined): boolean {
  if (!other || /setting|header/.test(other.kind)) return false;
  const haveAsMany = (separator: RegExp): boolean => {
    const [mine = 0, theirs] = [text, other.text].map((each) => each.trim().split(separator).length);
    return mine > 2 && mine === theirs;
  };
  return text.length === other.text.length || haveAsMany(/[,;|\t]/) || haveAsMany(/ +/);
}

function withLegend(all: readonly Line[], legend: Legend): Line[] {
  const translate = translator(legend);
  // Where `/` is a square, a comment's slashes stand apart.
  const comment = legend.has('/') ? /(?<=^|\s)\/\/\s/ : /\/\//;
  const isDrawn = ({ isChanged, isAllSquares }: Translation): boolean => isChanged && isAllSquares;
  const lines = all.filter(
    ({ raw }) => raw.trimStart().search(comment) !== 0 || (raw.length <= MAX_LENGTH && isDrawn(translate(raw, 0))),
  );
  const rowNumbers = findRowNumbers(lines);
  const doubtful = new Set<number>();
  const translated = lines.map((line, index): Line => {
    const { kind, raw, name, number } = line;
    if (kind === 'setting' && [...SETTINGS, 'legend'].includes(name.toLowerCase())) return line;
    if (raw.length > MAX_LENGTH && isOverlong(line)) return line;
    const written = raw.slice(0, MAX_LENGTH);
    const kept = rowNumbers.get(number) ?? 0;
    const whole = translate(written, kept);
    if (!isDrawn(whole) && (kind === 'header' || kind === 'setting')) return line;
    const commentAt = isDrawn(whole) ? -1 : written.search(comment);
    const found = commentAt < 0 ? whole : translate(written.slice(0, commentAt).trimEnd(), kept);
    const isRuler = !kept && !found.isAllSquares && countsColumns(line, 3);
    const isSize = !kept && lines[index - 1]?.kind !== 'numbers' && isSizeLine(line, lines[index + 1]);
    if (!found.isChanged || isRuler || isSize) return line;
    if (kind === 'words' && !found.isAllSquares) doubtful.add(index);
    return { ...line, kind: kindWithLegend(line, found), text: found.text, sources: found.sources };
  });
  // Words that the legend explains only in part are a title or a caption, unless they are like the row beside them.
  return translated.map((line, index) =>
    doubtful.has(index) && !isAlike(line, translated[index - 1]) && !isAlike(line, translated[index + 1])
      ? (lines[index] as Line)
      : line,
  );
}

/** A file's lines, as they read with its legend. The legend's own lines are settings. */
export function readLinesWith(
  text: string,
  legend: LegendLayout | undefined,
  problems?: ProblemList,
  read = readLine,
): Line[] {
  if (!legend) return readLines(text, problems, false, read);
  // With `/` as a square, a row may begin as a comment does.
  const lines = readLines(text, problems, legend.pieces.has('/'), read).map(
    (line): Line => (legend.comments.has(line.number) ? { ...line, kind: 'setting', name: 'legend' } : line),
  );
  return legend.pieces.size > 0 ? withLegend(lines, legend.pieces) : lines;
}
