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
  return [...',;\t|'].find((mark) => !legend.has(mark) && splitCells(text, mark).filter(contentOf).length > 1);
}

/** The characters of a text, with those that spell one of the legend's longer symbols joined. The longest wins. */
function joinSymbols(text: string, legend: Legend, longest: number): string[] {
  const characters = charactersOf(text);
  if (longest < 2) return characters;
  const isEdge = (character = ' '): boolean => SEPARATOR.test(character);
  const symbols: string[] = [];
  for (let at = 0, length = 1; at < characters.length; at += length) {
    for (length = Math.min(longest, characters.length - at); length > 1; length--) {
      const joined = characters.slice(at, at + length).join('');
      const standsAlone = isEdge(characters[at - 1]) && isEdge(characters[at + length]);
      if (standsAlone ? pieceFor(legend, joined) : legend.has(joined) && !isWordSymbol(joined)) break;
    }
    symbols.push(characters.slice(at, at + length).join(''));
  }
  return symbols;
}

/** Returns a function that splits a line. Its parts, separators included, join up to the line again. */
export function symbolSplitter(legend: Legend): (text: string) => string[] {
  const longest = Math.max(...[...legend.keys()].map((symbol) => charactersOf(symbol).length));
  return (text) => {
    const delimiter = delimiterOf(text, legend);
    if (!delimiter) return joinSymbols(text, legend, longest);
    return splitCells(text, delimiter)
      .flatMap((cell) => {
        const content = contentOf(cell);
        const start = cell.indexOf(content);
        return [delimiter, ...cell.slice(0, start), content, ...cell.slice(start + content.length)];
      })
      .filter((symbol, index) => symbol && index > 0);
  };
}
