// Splits a line into symbols: the characters, emoji and words that a legend can name.
import { contentOf, splitCells } from './cells.ts';
import { type Legend, pieceFor } from './legend.ts';

/** One character as the eye sees it: a flag, or a character with its accents, its skin tone and what is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.){0,12}/gsu;
const SEPARATOR = /[\s,;|"']/;

export const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

export const isWordSymbol = (symbol: string): boolean => /[\p{L}\d]/u.test(symbol) && charactersOf(symbol).length > 1;

/** What parts the line into two or more filled cells. A mark that the legend names is a square, and parts nothing. */
export function delimiterOf(text: string, legend: Legend): string | undefined {
  return [...',;\t|'].find(
    (mark) => !legend.has(mark) && text.includes(mark) && splitCells(text, mark).filter(contentOf).length > 1,
  );
}

/** For each first character, in small letters, the lengths of the longer symbols that begin with it, longest first. */
function lengthsByStart(legend: Legend): Map<string, number[]> {
  const lengths = new Map<string, number[]>();
  for (const [first = '', ...rest] of [...legend.keys()].map(charactersOf)) {
    const start = first.toLowerCase();
    if (rest.length > 0)
      lengths.set(
        start,
        [...new Set(lengths.get(start)).add(rest.length + 1)].sort((a, b) => b - a),
      );
  }
  return lengths;
}

/** The characters of a text, with those that spell one of the legend's longer symbols joined. The longest wins. */
function joinSymbols(text: string, legend: Legend, lengths: ReadonlyMap<string, number[]>): string[] {
  const characters = charactersOf(text);
  if (lengths.size === 0) return characters;
  const isEdge = (character = ' '): boolean => SEPARATOR.test(character);
  const symbols: string[] = [];
  for (let at = 0; at < characters.length; ) {
    const joined = (length: number): string => characters.slice(at, at + length).join('');
    const isSymbol = (length: number): boolean =>
      isEdge(characters[at - 1]) && isEdge(characters[at + length])
        ? pieceFor(legend, joined(length)) !== undefined
        : !/[\p{L}\d]/u.test(joined(1)) && legend.has(joined(length)) && !isWordSymbol(joined(length));
    const length = lengths.get(joined(1).toLowerCase())?.find(isSymbol) ?? 1;
    symbols.push(joined(length));
    at += length;
  }
  return symbols;
}

/** Returns a function that splits a line. Its parts, separators included, join up to the line again. */
export function symbolSplitter(legend: Legend): (text: string) => string[] {
  const lengths = lengthsByStart(legend);
  return (text) => {
    const delimiter = delimiterOf(text, legend);
    if (!delimiter) return joinSymbols(text, legend, lengths);
    return splitCells(text, delimiter)
      .flatMap((cell) => {
        const content = contentOf(cell);
        const start = cell.indexOf(content);
        return [delimiter, ...cell.slice(0, start), content, ...cell.slice(start + content.length)];
      })
      .filter((symbol, index) => symbol && index > 0);
  };
}
