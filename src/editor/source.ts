// A quest's text is the one thing that the editor keeps. Everything else is read from it.
import type { Grid } from '../engine/grid.ts';
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import type { SettingName } from '../quest/layout.ts';
import { type Line, readLines } from '../quest/lines.ts';
import { mustRead, type Reading, readQuest } from '../quest/read.ts';
import { cellText } from '../quest/text.ts';

export interface Source extends Reading {
  readonly text: string;
}

/** What takes the place of some lines, by their numbers. */
export type Changes = Map<number, readonly string[]>;

export function sourceOf(text: string): Source {
  return { text, ...readQuest(text) };
}

/** With one kind of line end, so that the reader and a text box count lines alike. */
export function withPlainLines(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/g, '\n');
}

export function mapsOf({ layout }: Source): Grid[] {
  return layout.areas.map(({ rows }) => rows);
}

/** The switches as the reader takes them, even from a text that is no quest yet. */
export function switchesOf({ quest, layout }: Source): Pick<Quest, 'moves' | 'wait' | 'omens' | 'cheats'> {
  if (quest) return quest;
  const hero = layout.areas.some(({ rows }) => rows.some((row) => row.includes('H'))) ? 'H' : '@';
  const read = (name: SettingName): Quest => {
    const line = layout.settings[name] ? `${name}: ${layout.settings[name].value}` : '';
    return readQuest(`${line}\n${hero}.>`).quest ?? mustRead(`${hero}.>`);
  };
  return {
    moves: read('moves').moves,
    wait: read('wait').wait,
    omens: read('omens').omens,
    cheats: read('cheats').cheats,
  };
}

export function rewrite({ text }: Source, changes: Changes): Source {
  const lines = text.split('\n').flatMap((line, index) => changes.get(index + 1) ?? line);
  return sourceOf(lines.join('\n'));
}

/** The comment at the end of a line, with the blanks before it. */
export function remarkOn(raw: string): string {
  const start = raw.indexOf('//');
  return start < 0 ? '' : raw.slice(raw.slice(0, start).trimEnd().length);
}

function tidyLine({ kind, number, raw, name, value }: Line, { layout }: Source): string[] {
  const remark = remarkOn(raw).trim();
  const [known, setting] = Object.entries(layout.settings).find(([, { line }]) => line === number) ?? [];
  if (setting) return [`${known}: ${setting.value}`];
  const inMap = layout.areas.some(
    ({ rowLines }) => number > (rowLines[0] ?? number) && number < (rowLines.at(-1) ?? 0),
  );
  switch (kind) {
    case 'header':
      return [`[${name}]${name.includes('//') ? '' : remarkOn(raw)}`];
    case 'setting':
      return [`${name}: ${cellText(value)}`];
    case 'words':
      return [`// ${cellText(raw)}`];
    case 'blank':
      return remark || !inMap ? [remark] : [];
    case 'numbers':
    case 'rule':
      return remark ? [remark] : [];
    case 'row':
      // It is in no map, so it is a fence of tildes, or else lies past a limit.
      return raw.trim() === '~~~' ? [] : [raw];
  }
}

/** The same quest in the plain form: a character a square, and no rulers or cells. Comments stay where they are. */
export function tidy(source: Source): Source {
  const rows = new Map(source.layout.areas.flatMap((area) => area.rowLines.map((line, n) => [line, area.rows[n]])));
  const changes: Changes = new Map();
  for (const line of readLines(source.text)) {
    const row = rows.get(line.number);
    if (row === undefined) changes.set(line.number, tidyLine(line, source));
    // Prose that strayed into a map is an error to be mended by its author, so it stays legible.
    else if (line.kind !== 'words') changes.set(line.number, [row + remarkOn(line.raw)]);
  }
  return rewrite(source, changes);
}

/** The square that is written at a place in the text, or else the last one before it on its line. */
export function placeAt({ layout }: Source, line: number, column: number): Place | null {
  const area = layout.areas.findIndex(({ rowLines }) => rowLines.includes(line));
  const found = layout.areas[area];
  if (!found) return null;
  const row = found.rowLines.indexOf(line);
  const col = found.columns[row]?.findLastIndex((each) => each <= column) ?? 0;
  return { area, row: row + 1, col: Math.max(0, col) + 1 };
}
