// Every change that the editor makes to a quest's text. Each touches as few lines as it can.
import { changedSquares, type Grid } from '../engine/grid.ts';
import type { Look } from '../engine/quest.ts';
import { type AreaLayout, SETTINGS, type SettingName } from '../quest/layout.ts';
import { type Line, readLines } from '../quest/lines.ts';
import { safeText } from '../quest/text.ts';
import { type Changes, mapsOf, remarkOn, rewrite, type Source, sourceOf, tidy } from './source.ts';

export type QuestSetting = Exclude<SettingName, 'look'>;

/** In these, `//` is part of the words. */
const WORDED: readonly SettingName[] = ['title', 'intro', 'won', 'quit', 'seed'];

const notesIn = ({ problems }: Source): number => problems.filter(({ severity }) => severity === 'note').length;

/**
 * A loose form is read by guesswork, which an edit can upset. So the result is read back, and if its maps are not
 * the wanted ones, or have become doubtful, the edit is made to the plain form instead.
 */
function checked(source: Source, wanted: readonly Grid[], edit: (source: Source) => Source): Source {
  const edited = edit(source);
  const faithful = JSON.stringify(mapsOf(edited)) === JSON.stringify(wanted) && notesIn(edited) <= notesIn(source);
  return faithful ? edited : edit(tidy(source));
}

function overwrite(source: Source, maps: readonly Grid[]): Source {
  const lines = source.text.split('\n');
  const changes: Changes = new Map();
  source.layout.areas.forEach(({ rows, rowLines, columns }, area) => {
    const map = maps[area] ?? rows;
    rowLines.forEach((line, row) => {
      const [was = '', now = ''] = [rows[row], map[row]];
      if (was === now) return;
      const chars = [...(lines[line - 1] ?? '')];
      // From the right, since filling a spreadsheet's empty cell moves what follows it.
      for (const { col } of changedSquares([was], [now]).reverse()) {
        const index = (columns[row]?.[col - 1] ?? chars.length + 1) - 1;
        const isEmptyCell = was[col - 1] === '.' && /[,;|"\t]/.test(chars[index] ?? '');
        const isQuoted = chars[index] === '"' && chars[index + 1] === '"';
        chars.splice(index + Number(isQuoted), isEmptyCell ? 0 : 1, now.charAt(col - 1));
      }
      changes.set(line, [chars.join('')]);
    });
  });
  return rewrite(source, changes);
}

/** Puts other pieces on the maps, which keep their sizes. */
export function withMaps(source: Source, maps: readonly Grid[]): Source {
  const same = mapsOf(source).every((rows, area) => rows.every((row, n) => row === maps[area]?.[n]));
  return same ? source : checked(source, maps, (from) => overwrite(from, maps));
}

/** Gives an area a map of any size. Rulers would no longer be true, so the text takes the plain form. */
export function withMap(loose: Source, area: number, map: Grid): Source {
  const source = tidy(loose);
  const { rowLines, headerLine, lookLine } = source.layout.areas[area] as AreaLayout;
  const lines = source.text.split('\n');
  const changes: Changes = new Map();
  rowLines.forEach((line, row) => {
    const kept = ((map[row] ?? '') + remarkOn(lines[line - 1] ?? '')).trim();
    changes.set(line, kept ? [kept] : []);
  });
  const last = rowLines.at(-1) ?? lookLine ?? headerLine ?? 1;
  changes.set(last, [...(changes.get(last) ?? [lines[last - 1] ?? '']), ...map.slice(rowLines.length)]);
  return rewrite(source, changes);
}

function isSetting(line: Line, name: SettingName): boolean {
  return line.kind === 'setting' && line.name.toLowerCase() === name;
}

/** Puts one line in the place of those that held a setting, or none if the value is empty. */
function replacing(held: readonly Line[], name: SettingName, value: string): Changes {
  return new Map(
    held.map(({ number, raw }, index) => {
      const remark = WORDED.includes(name) ? '' : remarkOn(raw);
      const line = value && index === 0 ? `${name}: ${value}${remark}` : remark.trim();
      return [number, line ? [line] : []];
    }),
  );
}

/** An empty value takes the setting out. */
export function withSetting(loose: Source, name: QuestSetting, typed: string): Source {
  const value = safeText(typed.replaceAll('\n', ' ')).trim();
  if (value === (loose.layout.settings[name]?.value ?? '')) return loose;
  return checked(loose, mapsOf(loose), (source) => {
    const { settings } = source.layout;
    const lines = readLines(source.text).filter(({ kind }) => kind !== 'blank');
    const held = lines.filter((line) => isSetting(line, name) || line.number === settings[name]?.line);
    if (held.length > 0) return rewrite(source, replacing(held, name, value));
    const added = `${name}: ${value}`;
    const earlier = SETTINGS.slice(0, SETTINGS.indexOf(name)).map((other) => settings[other]?.line);
    const after = lines.findLast(({ number }) => earlier.includes(number));
    if (after) return rewrite(source, new Map([[after.number, [after.raw, added]]]));
    const [first] = lines;
    if (!first) return sourceOf(`${added}\n${source.text}`);
    return rewrite(source, new Map([[first.number, [added, ...(first.kind === 'header' ? [''] : []), first.raw]]]));
  });
}

/** An area's own lines: its header, its look, its rows and its rulers. */
function linesOf({ text, layout }: Source, area: number): Line[] {
  const { headerLine, rowLines } = layout.areas[area] as AreaLayout;
  const lines = readLines(text).filter(({ number }) => number >= (headerLine ?? 0));
  const next = lines.findIndex(({ kind, number }) => kind === 'header' && number !== headerLine);
  const isOwn = (line: Line): boolean =>
    isSetting(line, 'look') || rowLines.includes(line.number) || !['setting', 'words', 'blank'].includes(line.kind);
  return lines.slice(0, next < 0 ? undefined : next).filter(isOwn);
}

/** Whether an area has rows that the reader has refused, being past a limit. */
export function isUnread(source: Source, area: number): boolean {
  return mapsOf(source)[area]?.length === 0 && linesOf(source, area).some(({ kind }) => kind === 'row');
}

/** Null leaves it to be guessed from the pieces. */
export function withLook(loose: Source, area: number, look: Look | null): Source {
  return checked(loose, mapsOf(loose), (source) => {
    const lines = linesOf(source, area);
    const held = lines.filter((line) => isSetting(line, 'look'));
    if (held.length > 0 || !look) return rewrite(source, replacing(held, 'look', look ?? ''));
    const { number, raw, kind } = lines[0] as Line;
    const added = `look: ${look}`;
    return rewrite(source, new Map([[number, kind === 'header' ? [raw, added] : [added, raw]]]));
  });
}

const headerOf = (name: string): string => `[${safeText(name).trim()}]`;

export function withAreaName(loose: Source, area: number, name: string): Source {
  return checked(loose, mapsOf(loose), (source) => {
    const { number, raw, kind, name: old } = linesOf(source, area)[0] as Line;
    const remark = old.includes('//') ? '' : remarkOn(raw);
    // A name that holds `//` is only whole with nothing after it.
    const header = name.includes('//') && remark ? [remark.trim(), headerOf(name)] : [headerOf(name) + remark];
    return rewrite(source, new Map([[number, kind === 'header' ? header : [headerOf(name), raw]]]));
  });
}

export function withNewArea(loose: Source, name: string, map: Grid): Source {
  return checked(loose, [...mapsOf(loose), map], ({ text }) => {
    const before = text.trim() ? text.replace(/\n?$/, '\n\n') : '';
    return sourceOf(`${before}${[headerOf(name), ...map].join('\n')}\n`);
  });
}

/** Comments on lines of their own stay, as do the quest's settings, wherever they were written. */
export function withoutArea(loose: Source, area: number): Source {
  return checked(loose, mapsOf(loose).toSpliced(area, 1), (source) => {
    const lines = linesOf(source, area);
    const changes: Changes = new Map(lines.map(({ number }) => [number, []]));
    const above = (lines[0] as Line).number - 1;
    if (source.text.split('\n')[above - 1] === '') changes.set(above, []);
    return rewrite(source, changes);
  });
}
