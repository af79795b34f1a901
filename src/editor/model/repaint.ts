// Paints scenery without reading the whole text again, which takes several frames for the largest quests.
import { changedSquares, charAt, type Grid } from '../../engine/grid.ts';
import { type Char, GROUND, isChar, kindOf } from '../../engine/pieces.ts';
import type { AreaLayout } from '../../quest/layout.ts';
import { readLine } from '../../quest/lines.ts';
import type { ParsedText } from './parsed-text.ts';

/** The reader counts no piece of these kinds, so they cannot cause or mend a problem. */
function isScenery(char: Char | undefined): boolean {
  return char !== undefined && isChar(char) && (char === GROUND || ['obstacle', 'bush'].includes(kindOf(char)));
}

/** A row at a map's edge may come to look like a title, and a narrow one like a code fence. */
function staysARow({ rows }: AreaLayout, index: number, row: string): boolean {
  return index > 0 && index < rows.length - 1 && row.length > 3 && readLine(row, 1)?.kind === 'row';
}

/** What the reader would make of the text with these maps in it, or null if only the reader can say. */
export function repainted(parsed: ParsedText, maps: readonly Grid[]): ParsedText | null {
  const { quest, layout, problems } = parsed;
  if (!quest || problems.length > 0 || layout.legend) return null;
  const lines = parsed.text.split('\n');
  for (const [index, area] of layout.areas.entries()) {
    const map = maps[index];
    if (map === area.rows) continue;
    if (!map || area.rowLines.some((line, row) => lines[line - 1] !== area.rows[row])) return null;
    for (const square of changedSquares(area.rows, map)) {
      if (!isScenery(charAt(area.rows, square)) || !isScenery(charAt(map, square))) return null;
    }
    for (const [row, line] of area.rowLines.entries()) {
      const painted = map[row] ?? '';
      if (painted !== area.rows[row] && !staysARow(area, row, painted)) return null;
      lines[line - 1] = painted;
    }
  }
  const withRows = <T>(areas: readonly T[]): T[] => areas.map((area, index) => ({ ...area, rows: maps[index] }));
  return {
    text: lines.join('\n'),
    quest: { ...quest, areas: withRows(quest.areas) },
    layout: { ...layout, areas: withRows(layout.areas) },
    problems,
  };
}
