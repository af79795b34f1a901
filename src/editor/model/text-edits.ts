// The editor's changes to a quest's settings and areas. Each touches as few lines as it can.
import type { Grid } from '../../engine/grid.ts';
import type { Look } from '../../engine/quest.ts';
import { type AreaLayout, SETTINGS, type SettingName } from '../../quest/layout.ts';
import type { Line } from '../../quest/lines.ts';
import { safeText } from '../../quest/safe-text.ts';
import {
  countNotes,
  hasMaps,
  type LineChanges,
  linesIn,
  mapsOf,
  type ParsedText,
  parseText,
  replaceLines,
  toPlainForm,
  trailingComment,
} from './parsed-text.ts';

export type QuestSetting = Exclude<SettingName, 'look'>;

/** In these, `//` is part of the value and starts no comment. */
const FREE_TEXT_SETTINGS: readonly SettingName[] = ['title', 'intro', 'won', 'quit', 'seed'];

/**
 * The reader has to guess at forms such as spreadsheets, and an edit can change its guess. So the result is parsed.
 * If its maps are not the wanted ones, or the reader has new notes on it, the edit is made to the plain form instead.
 */
function verifiedEdit(
  parsed: ParsedText,
  wanted: readonly Grid[],
  edit: (parsed: ParsedText) => ParsedText,
): ParsedText {
  const edited = edit(parsed);
  const readsBack = hasMaps(edited, wanted) && countNotes(edited) <= countNotes(parsed);
  return readsBack ? edited : edit(toPlainForm(parsed));
}

function isSetting(line: Line, name: SettingName): boolean {
  return line.kind === 'setting' && line.name.toLowerCase() === name;
}

/** Beside a spreadsheet, a line with a delimiter or a quote in it is written as one quoted cell, as a spreadsheet would. */
function settingLine({ layout }: ParsedText, name: SettingName, value: string): string {
  const line = `${name}: ${value}`;
  return layout.isSpreadsheet && /[,;"]/.test(value) ? `"${line.replaceAll('"', '""')}"` : line;
}

/** Replaces the lines that set a setting with one line, or with none if that is empty. */
function replaceSetting(existing: readonly Line[], name: SettingName, written: string): LineChanges {
  return new Map(
    existing.map(({ number, raw }, index) => {
      const comment = FREE_TEXT_SETTINGS.includes(name) ? '' : trailingComment(raw);
      const line = written && index === 0 ? written + comment : comment.trim();
      return [number, line ? [line] : []];
    }),
  );
}

/** An empty value removes the setting. */
export function withSetting(original: ParsedText, name: QuestSetting, typed: string): ParsedText {
  const value = safeText(typed.replaceAll('\n', ' ')).trim();
  if (value === (original.layout.settings[name]?.value ?? '')) return original;
  return verifiedEdit(original, mapsOf(original), (parsed) => {
    const { settings } = parsed.layout;
    const lines = linesIn(parsed).filter(({ kind }) => kind !== 'blank');
    const existing = lines.filter((line) => isSetting(line, name) || line.number === settings[name]?.line);
    const added = value && settingLine(parsed, name, value);
    if (existing.length > 0) return replaceLines(parsed, replaceSetting(existing, name, added));
    const earlier = SETTINGS.slice(0, SETTINGS.indexOf(name)).map((other) => settings[other]?.line);
    const after = lines.findLast(({ number }) => earlier.includes(number));
    if (after) return replaceLines(parsed, new Map([[after.number, [after.raw, added]]]));
    const [first] = lines;
    if (!first) return parseText(`${added}\n${parsed.text}`);
    return replaceLines(
      parsed,
      new Map([[first.number, [added, ...(first.kind === 'header' ? [''] : []), first.raw]]]),
    );
  });
}

/** An area's own lines: its header, its look, its rows and its rulers. */
export function linesOf(parsed: ParsedText, area: number): Line[] {
  const { headerLine, rowLines } = parsed.layout.areas[area] as AreaLayout;
  const lines = linesIn(parsed).filter(({ number }) => number >= (headerLine ?? 0));
  const next = lines.findIndex(({ kind, number }) => kind === 'header' && number !== headerLine);
  const isOwn = (line: Line): boolean =>
    isSetting(line, 'look') || rowLines.includes(line.number) || !['setting', 'words', 'blank'].includes(line.kind);
  return lines.slice(0, next < 0 ? undefined : next).filter(isOwn);
}

/** Whether the reader has refused an area's rows because they are past a size limit. */
export function isOverLimit(parsed: ParsedText, area: number): boolean {
  return mapsOf(parsed)[area]?.length === 0 && linesOf(parsed, area).some(({ kind }) => kind === 'row');
}

/** With null, the look is guessed from the pieces. */
export function withLook(original: ParsedText, area: number, look: Look | null): ParsedText {
  return verifiedEdit(original, mapsOf(original), (parsed) => {
    const lines = linesOf(parsed, area);
    const existing = lines.filter((line) => isSetting(line, 'look'));
    const added = look ? `look: ${look}` : '';
    if (existing.length > 0 || !look) return replaceLines(parsed, replaceSetting(existing, 'look', added));
    const { number, raw, kind } = lines[0] as Line;
    return replaceLines(parsed, new Map([[number, kind === 'header' ? [raw, added] : [added, raw]]]));
  });
}

const headerOf = (name: string): string => `[${safeText(name).trim()}]`;

export function withAreaName(original: ParsedText, area: number, name: string): ParsedText {
  return verifiedEdit(original, mapsOf(original), (parsed) => {
    const { number, raw, kind, name: old } = linesOf(parsed, area)[0] as Line;
    const comment = old.includes('//') ? '' : trailingComment(raw);
    // A name that holds `//` is misread if a comment follows it.
    const header = name.includes('//') && comment ? [comment.trim(), headerOf(name)] : [headerOf(name) + comment];
    return replaceLines(parsed, new Map([[number, kind === 'header' ? header : [headerOf(name), raw]]]));
  });
}

export function withNewArea(original: ParsedText, name: string, map: Grid): ParsedText {
  return verifiedEdit(original, [...mapsOf(original), map], ({ text }) => {
    const before = text.trim() ? text.replace(/\n?$/, '\n\n') : '';
    return parseText(`${before}${[headerOf(name), ...map].join('\n')}\n`);
  });
}

/** Comments on lines of their own stay, as do the quest's settings, wherever they were written. */
export function withoutArea(original: ParsedText, area: number): ParsedText {
  return verifiedEdit(original, mapsOf(original).toSpliced(area, 1), (parsed) => {
    const lines = linesOf(parsed, area);
    const changes: LineChanges = new Map(lines.map(({ number }) => [number, []]));
    const above = (lines[0] as Line).number - 1;
    if (parsed.text.split('\n')[above - 1] === '') changes.set(above, []);
    return replaceLines(parsed, changes);
  });
}
