// The ways to split one row of a map into squares.
import { CHARS, isChar, isSolid } from '../engine/pieces.ts';
import { type Line, UNREADABLE } from './lines.ts';
import { trimChars } from './safe-text.ts';

/** A part of a line, which begins at index `start` of the line's text. */
export interface LineSlice {
  readonly line: Line;
  readonly start: number;
  readonly text: string;
}

export interface Cells {
  readonly line: Line;
  /** One character a square, with a space for a blank one. */
  readonly chars: string;
  /** Where a square lies in the line's text. */
  readonly indexOf: (square: number) => number;
  /** What a square holds, if that is several characters. In `chars` it is UNREADABLE. */
  readonly wordAt?: (square: number) => string | undefined;
}

export type Splitter = (slice: LineSlice) => Cells;

export function subSlice({ line, start, text }: LineSlice, from: number, to?: number): LineSlice {
  return { line, start: start + from, text: text.slice(from, to) };
}

export function cellsAt({ line, start, text }: LineSlice, positions: readonly number[]): Cells {
  const chars = positions.map((position) => text[position] ?? ' ').join('');
  return { line, chars, indexOf: (square) => start + (positions[square] ?? text.length) };
}

export function cellsBySpacing({ line, start, text }: LineSlice, from: number, spacing: number): Cells {
  let chars = spacing === 1 ? text.slice(from) : '';
  if (spacing > 1) for (let index = from; index < text.length; index += spacing) chars += text[index];
  return { line, chars, indexOf: (square) => start + from + square * spacing };
}

/** A cell without its padding and its quotes. A quote that is all that the cell holds is kept. */
export function contentOf(cell: string): string {
  const content = cell && trimChars(cell, ' \t"\'');
  return content || !cell ? content : (/^\s*(?:"(""|')"|(["']))\s*$/.exec(cell)?.slice(1).join('') ?? '');
}

/** Splits at each delimiter that is not inside a quoted cell, such as `"a, b"`. */
export function splitCells(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  const quoted = new RegExp(` {0,9}"(?:[^"]|""){0,200}" {0,9}(?=[${delimiter}]|$)`, 'y');
  const cells: string[] = [];
  for (let start = 0; start <= text.length; ) {
    quoted.lastIndex = start;
    const end = quoted.test(text) ? quoted.lastIndex : text.indexOf(delimiter, start);
    const cell = text.slice(start, end < 0 ? undefined : end);
    cells.push(cell);
    start += cell.length + 1;
  }
  return cells;
}

export function cellsByDelimiter({ line, start, text }: LineSlice, delimiter: string): Cells {
  const indexes: number[] = [];
  let index = start;
  const contents = splitCells(text, delimiter).map((cell) => {
    const content = contentOf(cell);
    // An empty cell's place is where a piece would be written: inside its quotes, or amid its blanks.
    indexes.push(index + (content ? cell.indexOf(content) : cell.search(/["']/) + 1 || cell.length >> 1));
    index += cell.length + 1;
    return content;
  });
  return {
    line,
    chars: contents.map((content) => (content.length > 1 ? UNREADABLE : content || ' ')).join(''),
    indexOf: (square) => indexes[square] ?? index,
    wordAt: (square) => ((contents[square]?.length ?? 0) > 1 ? contents[square] : undefined),
  };
}

const NO_PIECE = new RegExp(`[^${CHARS.join('')}]`);

/** Several characters together, not all of them pieces. */
export function isWord(text: string): boolean {
  return text.length > 1 && NO_PIECE.test(text);
}

/** The slice with each word as one character, so that in a row of spaced squares the rest fall back into line. */
export function shortenWords(slice: LineSlice): LineSlice {
  return { ...slice, text: slice.text.replace(/\S{2,}/g, (run) => (isWord(run) ? UNREADABLE : run)) };
}

/** Makes a splitter of spaced squares take each word for one square. */
export function keepingWords(split: Splitter): Splitter {
  return (slice) => {
    const cells = split(shortenWords(slice));
    const words = [...slice.text.matchAll(/\S{2,}/g)].filter(([run]) => isWord(run));
    const indexOf = (square: number): number =>
      words.reduce((at, word) => (slice.start + word.index < at ? at + word[0].length - 1 : at), cells.indexOf(square));
    const wordAt = (square: number): string | undefined => {
      const at = indexOf(square) - slice.start;
      return words.find(({ index }) => index === at)?.[0];
    };
    return { ...cells, indexOf, wordAt };
  };
}

/** Whether a wall runs all round the rows, between two columns. */
export function isWalled(rows: readonly Cells[], left: number, right: number): boolean {
  const solid = (char = ' '): boolean => isChar(char) && isSolid(char);
  return rows.every(({ chars }, row) =>
    row === 0 || row === rows.length - 1
      ? [...chars.slice(left, right).padEnd(right - left)].every(solid)
      : solid(chars[left]) && solid(chars[right - 1]),
  );
}
