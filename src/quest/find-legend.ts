// Finds a file's legend. That comes before all other reading, since it decides which lines are rows.
import type { Char } from '../engine/pieces.ts';
import type { LegendLayout } from './layout.ts';
import { readEntries } from './legend.ts';
import { type Line, readLine, splitLines } from './lines.ts';
import { ProblemList } from './problems.ts';
import { cellText, safeText } from './safe-text.ts';

/** As an item of a list, in bold, or with the name in a cell of its own. */
const LOOSE_LEGEND = /^(?:[-*•]\s)?\*{0,2}legend(?::\*\*|\*{0,2}:|"?[,;\t]"?)(?=.*=)/i;
/** A legend is sought in no more lines than a file may have. */
const MAX_CANDIDATES = 20_000;

function entriesOf({ kind, name, value, raw }: Line, withLoose: boolean): string | undefined {
  if (kind === 'setting') return name.toLowerCase() === 'legend' ? value : undefined;
  const cell = cellText(raw);
  const prefix = withLoose ? LOOSE_LEGEND.exec(cell)?.[0] : undefined;
  if (!prefix) return undefined;
  const entries = safeText(cell.slice(prefix.length));
  return prefix.endsWith('"') ? entries.replace(/"$/, '') : entries;
}

/** `withLoose` also takes lines such as `- legend: S=H`, which stored files may have as captions. */
export function findLegend(text: string, withLoose: boolean, problems = new ProblemList()): LegendLayout {
  const pieces = new Map<string, Char>();
  const comments = new Map<number, string>();
  let candidates = 0;
  for (const [index, raw] of (/legend/i.test(text) ? splitLines(text) : []).entries()) {
    if (!/^\W{0,999}legend/i.test(raw)) continue;
    if (++candidates > MAX_CANDIDATES) break;
    const line = readLine(raw, index + 1);
    const value = line ? entriesOf(line, withLoose) : undefined;
    if (value === undefined) continue;
    const start = raw.indexOf(value);
    const columnOf = (at: number): number => (start < 0 ? 1 : [...raw.slice(0, start + at)].length + 1);
    comments.set(
      index + 1,
      readEntries(value, pieces, problems, (at) => ({ line: index + 1, column: columnOf(at) })),
    );
  }
  return { pieces, comments };
}
