// Writes a quest's legend, and finds the symbol to paint a piece with.
import { changedSquares, charAt, type Grid } from '../../engine/grid.ts';
import { isChar } from '../../engine/pieces.ts';
import { BLANK, type Legend, NO_LEGEND, writeLegend } from '../../quest/legend.ts';
import { type LineChanges, mapsOf, type ParsedText, parseText, replaceLines } from './parsed-text.ts';

/** For a piece whose own character the legend has taken. None of these is a piece, or means anything to the reader. */
const SPARE_SYMBOLS = '$%&!?^*acehijlmnqrswxyzACEFIJKLPQUVYZ';

export function legendOf({ layout }: ParsedText): Legend {
  return layout.legend?.pieces ?? NO_LEGEND;
}

/** The legend's symbol for a piece, or else the piece's own character, unless the legend has given that to another. */
export function symbolFor(legend: Legend, piece: string): string | undefined {
  const [symbol] = [...legend].find(([each, meaning]) => meaning === piece && each !== BLANK && each !== 'space') ?? [];
  return symbol ?? (legend.has(piece) ? undefined : piece);
}

/** The legend goes on one line: where it was, or else at the top. */
export function withLegend(parsed: ParsedText, legend: Legend): ParsedText {
  const written = legend.size > 0 ? writeLegend(legend) : '';
  const { comments } = parsed.layout.legend ?? {};
  if (!comments) return written ? parseText(`${written}\n${parsed.text}`) : parsed;
  const changes: LineChanges = new Map();
  for (const [number, comment] of comments) {
    const line = `${changes.size === 0 ? written : ''} ${comment}`.trim();
    changes.set(number, line ? [line] : []);
  }
  return replaceLines(parsed, changes);
}

/** Adds a symbol to the legend for each new piece on the maps that has none. */
export function withSymbolsFor(parsed: ParsedText, maps: readonly Grid[]): ParsedText {
  const legend = new Map(legendOf(parsed));
  if (legend.size === 0) return parsed;
  const before = mapsOf(parsed);
  const squares = before.flat().join('');
  const painted = maps.flatMap((map, area) =>
    changedSquares(before[area] ?? [], map).map((at) => charAt(map, at) ?? ''),
  );
  for (const piece of new Set(painted)) {
    if (!isChar(piece) || symbolFor(legend, piece)) continue;
    const spare = [...SPARE_SYMBOLS].find((symbol) => !legend.has(symbol) && !squares.includes(symbol));
    if (spare) legend.set(spare, piece);
  }
  return legend.size > legendOf(parsed).size ? withLegend(parsed, legend) : parsed;
}
