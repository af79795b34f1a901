// Counts the symbols in a file's maps, even where the reader finds no map because it knows none of them.
import { isChar } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import { findRowNumbers } from './apply-legend.ts';
import { contentOf, splitCells } from './cells.ts';
import type { Layout } from './layout.ts';
import { BLANK, type Legend, NO_LEGEND, normalSymbol } from './legend.ts';
import { type Line, LONE_CELL, normaliseRow, readLines, UNREADABLE } from './lines.ts';
import { pieceNamed } from './piece-names.ts';
import { countsColumns } from './rulers.ts';
import { cellText } from './safe-text.ts';
import { charactersOf, delimiterOf } from './symbols.ts';

export interface SymbolCount {
  readonly symbol: string;
  readonly count: number;
  /** The share of the squares round the maps' edges that hold it. */
  readonly edgeShare: number;
}

/** The lines that a map from the Moving AI benchmarks begins with. */
export const MOVING_AI_HEADER = /^\s*type octile\s+height \d+\s+width \d+\s+map[ \t]*$/im;
const MIN_GRID_ROWS = 3;

function symbolOf(written: string): string {
  const plain = normaliseRow(written);
  return plain.includes(UNREADABLE) ? normalSymbol(written) : normalSymbol(plain === '.' ? plain : written);
}

/** Splits rows that are all written in one way: in cells, as spaced squares or words, or side by side. */
function splitRows(written: readonly string[], legend: Legend): string[][] {
  const texts = written.map((text) => text.replaceAll('…', '...'));
  const delimiter = texts.map((text) => delimiterOf(text, legend)).find(Boolean);
  const cells = delimiter ? texts.map((text) => splitCells(text, delimiter).map(contentOf)) : [];
  if (delimiter && cells.every((row) => row.length === cells[0]?.length)) return cells;
  const words = texts.map((text) => text.trim().split(/\s+/));
  const isSquare = (word: string): boolean => charactersOf(word).length === 1 || /^(\p{L}+|-?\d+)$/u.test(word);
  const isSpaced = words.every((row) => row.length > 1 && row.length === words[0]?.length && row.every(isSquare));
  if (isSpaced) return words;
  if (delimiter && delimiter !== '|' && cells.every((row) => row.length > 1)) return cells;
  const indent = Math.min(...texts.map((text) => text.search(/\S|$/)));
  return texts.map((text) =>
    charactersOf(
      contentOf(text) === text.trim() ? text.slice(indent).trimEnd() : contentOf(text.replace(/[,;]{0,999}$/, '')),
    ),
  );
}

/** A title in a spreadsheet's first cell has as many cells as a row. */
function isTitleCell({ kind, text }: Line): boolean {
  return kind === 'words' && LONE_CELL.test(text) && !pieceNamed(cellText(text));
}

/** The runs of lines that may be maps: those that hold the reader's rows, or else have the shape of a grid. */
function findGrids(lines: readonly Line[], rowLines: ReadonlySet<number>, legend: Legend): string[][][] {
  const rowNumbers = findRowNumbers(lines);
  const runs: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isAmidDigits = lines[index - 1]?.kind === 'numbers' && lines[index + 1]?.kind === 'numbers';
    const isRuler = !isAmidDigits && countsColumns(line, 3) && !rowNumbers.has(line.number);
    const isDrawn = rowLines.has(line.number) || !(/header|setting/.test(line.kind) || isRuler || !line.raw.trim());
    if (isDrawn) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  const textOf = ({ raw, number }: Line): string => {
    const row = raw.slice(rowNumbers.get(number) ?? 0, 48 * LIMITS.side);
    return legend.has('/') ? row : row.replace(/\s\/\/.*|\/\/ .*/, '');
  };
  return runs.flatMap((run) => {
    const middle = run[run.length >> 1];
    if (!middle) return [];
    const widthOf = (line: Line): number => splitRows([textOf(line)], legend)[0]?.length ?? 0;
    const width = widthOf(middle);
    const fits = (line: Line): boolean =>
      !isTitleCell(line) && (line.raw.length === middle.raw.length || widthOf(line) === width);
    const isRow = (line: Line): boolean => rowLines.has(line.number) || line.kind === 'row' || fits(line);
    const rows = run.filter(isRow);
    const isGrid =
      rows.some(({ number }) => rowLines.has(number)) || rows.length >= (rowLines.size > 0 ? MIN_GRID_ROWS : 2);
    return isGrid ? [splitRows(rows.map(textOf), legend)] : [];
  });
}

/** The commonest first, and equals in reading order. */
export function countSymbols(text: string, layout: Layout): SymbolCount[] {
  const rowLines = new Set(layout.areas.flatMap((area) => area.rowLines));
  const lines = readLines(text).filter(({ number }) => !layout.legend?.comments.has(number));
  const counts = new Map<string, { count: number; onEdge: number }>();
  let edge = 0;
  for (const grid of findGrids(lines, rowLines, layout.legend?.pieces ?? NO_LEGEND)) {
    grid.forEach((row, index) => {
      row.forEach((written, col) => {
        const symbol = isChar(written) ? written : written ? symbolOf(written) : BLANK;
        const { count = 0, onEdge = 0 } = counts.get(symbol) ?? {};
        const isEdge = index === 0 || index === grid.length - 1 || col === 0 || col === row.length - 1;
        counts.set(symbol, { count: count + 1, onEdge: onEdge + Number(isEdge) });
        edge += Number(isEdge);
      });
    });
  }
  return [...counts]
    .map(([symbol, { count, onEdge }]) => ({ symbol, count, edgeShare: onEdge / edge }))
    .sort((a, b) => b.count - a.count);
}
