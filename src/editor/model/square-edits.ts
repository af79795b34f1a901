// Writes painted squares into a quest's text, in whatever form its maps have.
import { changedSquares, type Grid } from '../../engine/grid.ts';
import { GROUND } from '../../engine/pieces.ts';
import type { AreaLayout } from '../../quest/layout.ts';
import { blankPiece, type Legend } from '../../quest/legend.ts';
import { legendOf, symbolFor, withSymbolsFor } from './legend-edits.ts';
import { isSameMap } from './map-search.ts';
import {
  commentAfterRow,
  countNotes,
  hasMaps,
  type LineChanges,
  type ParsedText,
  replaceLines,
  toPlainForm,
} from './parsed-text.ts';
import { linesOf } from './text-lines.ts';

/** How new ground is written: as the rest of the area's is, as a dot, or as a dot with all the rest made dots too. */
type GroundStyle = 'same' | 'dot' | 'all-dots';

/** What an erased square becomes, to match the area's other ground. */
function groundOf(
  { rows, rowLines, columns, delimiter }: AreaLayout,
  lines: readonly string[],
  legend: Legend,
): string {
  const row = rows.findIndex((each) => each.includes(GROUND));
  const column = columns[row]?.[rows[row]?.indexOf(GROUND) ?? 0] ?? 0;
  const written = [...(lines[(rowLines[row] ?? 0) - 1] ?? '')][column - 1];
  const dot = symbolFor(legend, GROUND) ?? GROUND;
  if (row < 0 || blankPiece(legend) !== GROUND || !/^[\s,;|"']?$/.test(written ?? '') || legend.has(written ?? ''))
    return dot;
  return delimiter && delimiter !== '|' ? '' : ' ';
}

/** A row's line, with new text for some of its squares, which count from 0. */
function overwriteRow(
  line: string,
  area: AreaLayout,
  row: number,
  changed: ReadonlyMap<number, string>,
  legend: Legend,
): string {
  const { rows, columns, words, delimiter } = area;
  const places = columns[row] ?? [];
  const comment = commentAfterRow(line, legend.has('/') ? places : []);
  const chars = [...line.slice(0, line.length - comment.length)];
  // A short row first gets the cells that it lacks.
  const added = (rows[row] ?? '').slice(places.length, Math.max(...changed.keys()) + 1).split('');
  const blank = blankPiece(legend);
  const gap = delimiter || blank === GROUND ? '' : ' ';
  const end = added.map((_, n) => (delimiter ?? '') + (changed.get(places.length + n) ?? gap)).join('');
  // From the right, since filling a spreadsheet's empty cell moves what follows it.
  for (const [col, piece] of [...changed].reverse()) {
    const index = (places[col] ?? 0) - 1;
    if (index < 0) continue;
    const isEmptyCell =
      rows[row]?.[col] === blank && /^[,;|"'\t]/.test(chars[index] ?? '') && !legend.has(chars[index] ?? '');
    chars.splice(index, isEmptyCell ? 0 : [...(words[row]?.[col] ?? ' ')].length, piece);
  }
  return chars.join('') + end + comment;
}

function overwriteSquares(parsed: ParsedText, maps: readonly Grid[], style: GroundStyle): ParsedText {
  const lines = linesOf(parsed.text);
  const legend = legendOf(parsed);
  const changes: LineChanges = new Map();
  parsed.layout.areas.forEach((area, index) => {
    const map = maps[index] ?? area.rows;
    if (isSameMap(map, area.rows)) return;
    const ground = style === 'same' ? groundOf(area, lines, legend) : undefined;
    const spell = (piece: string): string =>
      (piece === GROUND ? ground : undefined) ?? symbolFor(legend, piece) ?? piece;
    area.rowLines.forEach((line, row) => {
      const [oldRow = '', newRow = ''] = [area.rows[row], map[row]];
      if (oldRow === newRow && style !== 'all-dots') return;
      const squares = changedSquares([style === 'all-dots' ? oldRow.replaceAll(GROUND, ' ') : oldRow], [newRow]);
      const changed = new Map(squares.map(({ col }) => [col - 1, spell(newRow.charAt(col - 1))]));
      if (changed.size > 0) changes.set(line, [overwriteRow(lines[line - 1] ?? '', area, row, changed, legend)]);
    });
  });
  return replaceLines(parsed, changes);
}

/**
 * Puts other pieces on the maps, which keep their sizes. An edit can change how the reader takes a text, so each way of
 * writing it is read back. A spreadsheet keeps its form even at the cost of a note; other texts fall back on the plain form.
 */
export function withMaps(parsed: ParsedText, maps: readonly Grid[]): ParsedText {
  if (hasMaps(parsed, maps)) return parsed;
  const isSpreadsheet = parsed.layout.areas.some(({ delimiter }) => delimiter);
  const styles: GroundStyle[] = isSpreadsheet ? ['same', 'dot', 'all-dots'] : ['same'];
  const prepared = withSymbolsFor(parsed, maps);
  for (const style of styles) {
    const edited = overwriteSquares(prepared, maps, style);
    if (hasMaps(edited, maps) && (isSpreadsheet || countNotes(edited) <= countNotes(parsed))) return edited;
  }
  return overwriteSquares(toPlainForm(parsed), maps, 'dot');
}
