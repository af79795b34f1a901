// Writes a map of another size into a quest's text.
import type { Grid } from '../../engine/grid.ts';
import type { AreaLayout } from '../../quest/layout.ts';
import { legendOf, symbolFor, withSymbolsFor } from './legend-edits.ts';
import {
  commentAfterRow,
  countNotes,
  hasMaps,
  type LineChanges,
  mapsOf,
  type ParsedText,
  replaceLines,
  toPlainForm,
  trailingComment,
} from './parsed-text.ts';
import { linesOf } from './text-edits.ts';

/** Puts these lines in the place of an area's rows, which keep their comments. Its rulers would be untrue, so they go. */
function withRowLines(parsed: ParsedText, area: number, written: readonly string[]): ParsedText {
  const { rowLines, columns, headerLine, lookLine } = parsed.layout.areas[area] as AreaLayout;
  const lines = parsed.text.split('\n');
  const changes: LineChanges = new Map();
  const replace = (line: number, text: string): void => void changes.set(line, text.trim() ? [text.trim()] : []);
  for (const { number, kind, raw } of linesOf(parsed, area))
    if (kind === 'numbers' || kind === 'rule') replace(number, trailingComment(raw));
  rowLines.forEach((line, row) => {
    replace(line, (written[row] ?? '') + commentAfterRow(lines[line - 1] ?? '', parsed.layout.legend && columns[row]));
  });
  const last = rowLines.at(-1) ?? lookLine ?? headerLine ?? 1;
  changes.set(last, [...(changes.get(last) ?? [lines[last - 1] ?? '']), ...written.slice(rowLines.length)]);
  return replaceLines(parsed, changes);
}

/** What stands between the first two squares of a map: its delimiter, a blank, or nothing. */
function separatorOf({ delimiter, columns, words }: AreaLayout): string {
  const [first = 0, second = 0] = columns[0] ?? [];
  return delimiter ?? (second - first > [...(words[0]?.[0] ?? ' ')].length ? ' ' : '');
}

function withMapInLegend(original: ParsedText, area: number, maps: readonly Grid[]): ParsedText {
  const parsed = withSymbolsFor(original, maps);
  const legend = legendOf(parsed);
  const separator = separatorOf(parsed.layout.areas[area] as AreaLayout);
  const spell = (row: string): string => Array.from(row, (piece) => symbolFor(legend, piece) ?? piece).join(separator);
  return withRowLines(parsed, area, (maps[area] as Grid).map(spell));
}

/** A text with a legend keeps it, if the reader then finds the wanted maps. Any other takes the plain form. */
export function withResizedMap(parsed: ParsedText, area: number, map: Grid): ParsedText {
  if (legendOf(parsed).size > 0) {
    const maps = mapsOf(parsed).with(area, map);
    const edited = withMapInLegend(parsed, area, maps);
    if (hasMaps(edited, maps) && countNotes(edited) <= countNotes(parsed)) return edited;
  }
  return withRowLines(toPlainForm(parsed), area, map);
}
