// The `legend:` setting, which says what a file's own characters and words stand for.
import { CHARS, type Char, GROUND, isChar } from '../engine/pieces.ts';
import { pieceNamed } from './piece-names.ts';
import type { ProblemList, ProblemLocation } from './problems.ts';
import { quote } from './safe-text.ts';

/** The piece for each symbol. A symbol is what a file writes for one square: a character, an emoji or a word. */
export type Legend = ReadonlyMap<string, Char>;

export const NO_LEGEND: Legend = new Map();
/** The symbol of a blank square, and of an empty cell. */
export const BLANK = ' ';
export const MAX_SYMBOLS = 200;
export const MAX_SYMBOL_LENGTH = 40;

const GAP = /(?:\s|[,;](?!\s?=))*/y;
const ENTRY = /(?:["“]((?:[^"“”]|""){0,99})["”]|(\S[^\s=]{0,99}))\s?=\s?([^\s,;=]{1,99})(?=[\s,;]|$)/y;

/** One spelling for symbols that look alike: an emoji may come with or without the mark that asks for colour. */
export function normalSymbol(written: string): string {
  if (/^[ -~]+$/.test(written)) return written;
  return written
    .replace(/\ufe0e|\ufe0f/g, '')
    .replace(/^\s*$/, BLANK)
    .normalize();
}

/** A spreadsheet may give a word a capital, so a word's case matters only if the legend has both. */
export function pieceFor(legend: Legend, written: string): Char | undefined {
  const symbol = normalSymbol(written);
  const exact = legend.get(symbol);
  if (exact || !/^\p{L}{3}/u.test(symbol)) return exact;
  return [...legend].find(([other]) => other.toLowerCase() === symbol.toLowerCase())?.[1];
}

export function blankPiece(legend: Legend): Char {
  return legend.get(BLANK) ?? legend.get('space') ?? GROUND;
}

/** What is wrong with an entry, if anything. */
function faultIn(symbol: string, value: string, piece: Char | undefined, legend: Legend): string | undefined {
  const earlier = legend.get(symbol);
  if (!piece) return `In the legend, ${quote(value)} is no piece. After "=", use one of ${CHARS.join(' ')}`;
  if (earlier && earlier !== piece)
    return `The legend gives ${quote(symbol)} two meanings, "${earlier}" and "${piece}". Keep one of the two.`;
  if (symbol.length > MAX_SYMBOL_LENGTH)
    return `In the legend, ${quote(symbol)} is over the limit of ${MAX_SYMBOL_LENGTH} characters.`;
  if (!earlier && legend.size === MAX_SYMBOLS) return `The legend is over the limit of ${MAX_SYMBOLS} entries.`;
  return undefined;
}

/** Adds the entries of one setting to `legend`, and returns its comment. `placeOf` takes an index into `value`. */
export function readEntries(
  value: string,
  legend: Map<string, Char>,
  problems: ProblemList,
  placeOf: (index: number) => ProblemLocation,
): string {
  for (let at = 0; !problems.isFull; ) {
    GAP.lastIndex = at;
    at += GAP.exec(value)?.[0].length ?? 0;
    if (at >= value.length || /^\/\/(?!=)/.test(value.slice(at, at + 3))) return value.slice(at);
    ENTRY.lastIndex = at;
    const [entry, quoted, bare, meaning = ''] = ENTRY.exec(value) ?? [];
    if (!entry) {
      const how = 'Write a character or a word, "=" and a piece, as in: legend: S=H wall=# " "=~';
      problems.error(`The legend cannot be read from ${quote(value.slice(at))} on. ${how}`, placeOf(at));
      break;
    }
    const symbol = normalSymbol(bare ?? quoted?.replaceAll('""', '"') ?? '');
    const piece = isChar(meaning) ? meaning : pieceNamed(meaning);
    const fault = faultIn(symbol, meaning, piece, legend);
    if (fault) problems.error(fault, placeOf(at));
    else if (piece) legend.set(symbol, piece);
    at += entry.length;
  }
  return '';
}

/** The setting's whole line. */
export function writeLegend(legend: Legend): string {
  const written = (symbol: string): string => (/[\s=/,;"]/.test(symbol) ? `"${symbol.replaceAll('"', '""')}"` : symbol);
  return `legend: ${[...legend].map(([symbol, piece]) => `${written(symbol)}=${piece}`).join(' ')}`;
}
