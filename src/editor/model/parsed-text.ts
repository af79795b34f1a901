// A quest's text together with what the reader makes of it. The text is the editor's only copy of the quest.
import type { Grid } from '../../engine/grid.ts';
import { CHARS, isHero } from '../../engine/pieces.ts';
import type { Quest } from '../../engine/quest.ts';
import type { Place } from '../../engine/squares.ts';
import { readLinesWith } from '../../quest/apply-legend.ts';
import type { SettingName } from '../../quest/layout.ts';
import type { Line } from '../../quest/lines.ts';
import { isPieceWords } from '../../quest/piece-words.ts';
import { mustRead, type ReadResult, readQuest } from '../../quest/read.ts';
import { cellText } from '../../quest/safe-text.ts';
import { CachingReader } from './caching-reader.ts';
import { isSameMap } from './map-search.ts';
import { linesOf, textOf } from './text-lines.ts';

export interface ParsedText extends ReadResult {
  readonly text: string;
}

/** For each line number, the lines that replace it. */
export type LineChanges = Map<number, readonly string[]>;

const reader = new CachingReader();

export function parseText(text: string): ParsedText {
  return { text, ...readQuest(text, reader) };
}

/** Makes every line end a `\n`, so that the reader and a text box count lines alike. */
export function normalizeNewlines(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/g, '\n');
}

export function linesIn({ text, layout }: ParsedText): Line[] {
  return readLinesWith(text, layout.legend, undefined, reader.readLine);
}

export function mapsOf({ layout }: ParsedText): Grid[] {
  return layout.areas.map(({ rows }) => rows);
}

export function hasMaps(parsed: ParsedText, maps: readonly Grid[]): boolean {
  return parsed.layout.areas.length === maps.length && mapsOf(parsed).every((map, area) => isSameMap(map, maps[area]));
}

export function countNotes({ problems }: ParsedText): number {
  return problems.filter(({ severity }) => severity === 'note').length;
}

export type RuleSetting = 'moves' | 'wait' | 'omens' | 'cheats' | 'ring';

/** The rule settings as the reader understands them, even if the text has errors elsewhere. */
export function ruleSettingsOf({ quest, layout }: ParsedText): Pick<Quest, RuleSetting> {
  if (quest) return quest;
  // Each setting is read in a tiny quest of its own. That needs the same hero, who decides the default for `moves`.
  const squares = layout.areas.flatMap(({ rows }) => rows).join('');
  const hero = CHARS.find((char) => isHero(char) && squares.includes(char)) ?? '@';
  const read = (name: SettingName): Quest => {
    const line = layout.settings[name] ? `${name}: ${layout.settings[name].value}` : '';
    return readQuest(`${line}\n${hero}.>`).quest ?? mustRead(`${hero}.>`);
  };
  return {
    moves: read('moves').moves,
    wait: read('wait').wait,
    omens: read('omens').omens,
    cheats: read('cheats').cheats,
    ring: read('ring').ring,
  };
}

export function replaceLines({ text }: ParsedText, changes: LineChanges): ParsedText {
  const lines = [...linesOf(text)];
  // From the bottom, so that the numbers stay true.
  for (const [number, added] of [...changes].sort(([a], [b]) => b - a))
    lines.splice(number - 1, 1, ...added.flatMap((line) => line.split('\n')));
  return parseText(textOf(lines));
}

/** The comment at the end of a line, with the blanks before it. */
export function trailingComment(raw: string): string {
  const start = raw.indexOf('//');
  return start < 0 ? '' : raw.slice(raw.slice(0, start).trimEnd().length);
}

/** The comment at the end of a row's line. With a legend, `//` may be two of its squares. */
export function commentAfterRow(raw: string, columns: readonly number[] = []): string {
  const start =
    [...raw]
      .slice(0, columns.at(-1) ?? 0)
      .join('')
      .lastIndexOf('/') + 1;
  return trailingComment(raw.slice(start));
}

function plainFormOfLine({ kind, number, raw, name, value }: Line, { layout }: ParsedText): string[] {
  const legendComment = layout.legend?.comments.get(number);
  if (legendComment !== undefined) return legendComment ? [legendComment] : [];
  const comment = trailingComment(raw).trim();
  const [settingName, setting] = Object.entries(layout.settings).find(([, { line }]) => line === number) ?? [];
  if (setting) return [`${settingName}: ${setting.value}`];
  const inMap = layout.areas.some(
    ({ rowLines }) => number > (rowLines[0] ?? number) && number < (rowLines.at(-1) ?? 0),
  );
  switch (kind) {
    case 'header':
      return [`[${name}]${name.includes('//') ? '' : trailingComment(raw)}`];
    case 'setting':
      return [`${name}: ${cellText(value)}`];
    case 'words':
      return [`// ${cellText(raw)}`];
    case 'blank':
      return comment || !inMap ? [comment] : [];
    case 'numbers':
    case 'rule':
      return comment ? [comment] : [];
    case 'row':
      // It is in no map, so it is a Markdown code fence, or else lies past a limit.
      return raw.trim() === '~~~' ? [] : [raw];
  }
}

/** The same quest in the plain form: one character a square, and no legend, rulers or separators. Comments stay. */
export function toPlainForm(parsed: ParsedText): ParsedText {
  const rows = new Map(parsed.layout.areas.flatMap((area) => area.rowLines.map((line, n) => [line, area.rows[n]])));
  const columns = new Map(
    parsed.layout.areas.flatMap((area) => area.rowLines.map((line, n) => [line, area.columns[n]])),
  );
  const changes: LineChanges = new Map();
  for (const line of linesIn(parsed)) {
    const row = rows.get(line.number);
    if (row === undefined) changes.set(line.number, plainFormOfLine(line, parsed));
    // Words inside a map are an error for the author to fix, so they are left as they were typed.
    else if (line.kind !== 'words' || line.sources || isPieceWords(line))
      changes.set(line.number, [row + commentAfterRow(line.raw, parsed.layout.legend && columns.get(line.number))]);
  }
  return replaceLines(parsed, changes);
}

/** The square that is written at a place in the text, or else the last one before it on its line. */
export function placeAt({ layout }: ParsedText, line: number, column: number): Place | null {
  const area = layout.areas.findIndex(({ rowLines }) => rowLines.includes(line));
  const found = layout.areas[area];
  if (!found) return null;
  const row = found.rowLines.indexOf(line);
  const col = found.columns[row]?.findLastIndex((each) => each <= column) ?? 0;
  return { area, row: row + 1, col: Math.max(0, col) + 1 };
}
