// The reader of quest files. It takes maps as people really save and paste them: see docs/quests.md.

import { LIMITS, type Quest } from '../engine/quest.ts';
import { readLinesWith } from './apply-legend.ts';
import { checkPieces } from './check-pieces.ts';
import { type DrawingOptions, readDrawing } from './drawing.ts';
import { findLegend } from './find-legend.ts';
import { hasLaterPiece } from './first-pieces.ts';
import { InputError } from './input-error.ts';
import type { AreaLayout, Layout, LegendLayout } from './layout.ts';
import { noteCaption } from './left-out-lines.ts';
import { blankPiece, NO_LEGEND } from './legend.ts';
import { type Line, readLine } from './lines.ts';
import { readPassages } from './passages.ts';
import { isPieceWords } from './piece-words.ts';
import { withSquareNamed } from './problem-square.ts';
import { type Problem, ProblemList } from './problems.ts';
import { quote } from './safe-text.ts';
import { gatherSettings, readLook, readSettings } from './settings.ts';

export type { Problem };

/** The quest is null when any problem is an error. */
export interface ReadResult {
  readonly quest: Quest | null;
  readonly problems: readonly Problem[];
  readonly layout: Layout;
}

/** The slow parts of reading. The editor, which reads a text at every change, brings versions that cache their results. */
export interface ReaderParts {
  readonly readLine: typeof readLine;
  readonly readDrawing: typeof readDrawing;
}

/** A header and the lines under it. The first has no header: it holds what comes before one. */
interface Section {
  readonly header: Line | null;
  readonly drawing: Line[];
  readonly looks: Line[];
}

export const TOO_LARGE = 'The file is over the limit of 4 MB.';
const NO_QUEST = { quest: null, layout: { areas: [], settings: {} } };

function sectionsOf(lines: readonly Line[]): { sections: Section[]; settingLines: Line[] } {
  const sections: Section[] = [{ header: null, drawing: [], looks: [] }];
  const settingLines: Line[] = [];
  for (const line of lines) {
    const { drawing, looks } = sections.at(-1) as Section;
    if (line.kind === 'header') sections.push({ header: line, drawing: [], looks: [] });
    else if (line.kind !== 'setting') drawing.push(line);
    else if (line.name !== 'legend') (line.name.toLowerCase() === 'look' ? looks : settingLines).push(line);
  }
  return { sections, settingLines };
}

/** `~~~` is also water. It is a code fence when it stands before and after rows that are wider. */
function removeTildeFence(lines: readonly Line[], problems: ProblemList): readonly Line[] {
  const isRowOrFence = ({ kind, text }: Line): boolean => kind === 'row' || text.includes('~~~');
  const [open, close] = [lines.find(isRowOrFence), lines.findLast(isRowOrFence)];
  if (!open || !/^~~~(te?xt)?$/.test(open.text.trim()) || close?.text.trim() !== '~~~') return lines;
  const between = lines.filter((line) => line.number > open.number && line.number < close.number && isPieceWords(line));
  if ([...lines.filter(isRowOrFence), ...between].every(({ text }) => text.trim().length <= 3)) return lines;
  problems.note('"~~~" is read as a code fence. If it is water, write its row in full.', { line: open.number });
  return lines.filter((line) => line !== open && line !== close);
}

/** `>` is a piece, so the marks of a quoted mail would pass for a column of the map. */
function checkQuoting({ rows, rowLines }: AreaLayout, problems: ProblemList): void {
  if (rows.length < 3 || !rows.every((row) => row.startsWith('>'))) return;
  problems.note('Each ">" on the left is read as a goal. If they quote a mail, remove them.', {
    line: rowLines[0] ?? null,
  });
}

/** Several lines, none of them a row, may be a map in digits or in words. */
function whyNoMap(drawing: readonly Line[], isEmpty: boolean): string {
  const draw = 'Draw a map, such as "@..>"';
  if (drawing.filter(({ kind }) => kind !== 'blank').length > 1)
    return `No line is a row of known pieces. ${draw}, or add a legend.`;
  return `${isEmpty ? 'The file is empty' : 'There is no map'}. ${draw}.`;
}

function readAreas(
  allLines: readonly Line[],
  isEmpty: boolean,
  options: Omit<DrawingOptions, 'margin'>,
  parts: ReaderParts,
  problems: ProblemList,
): Pick<ReadResult, 'quest' | 'layout'> {
  const lines = removeTildeFence(allLines, problems);
  const { sections, settingLines } = sectionsOf(lines);
  const legendLine = lines.find(({ kind, name }) => kind === 'setting' && name === 'legend');
  const margin = Math.max(0, (sections[1]?.header ?? settingLines[0] ?? legendLine)?.text.search(/\S/) ?? 0);
  const areas: AreaLayout[] = [];
  const wordLines = new Map<number, Line>();
  let captions: Line[] = [];
  let padding = '';
  let defaultLook: AreaLayout['look'] = null;

  for (const { header, drawing, looks } of sections) {
    const where = { line: header?.number ?? null };
    if (areas.length === LIMITS.areas) {
      problems.error(`The quest is over the limit of ${LIMITS.areas} areas. Join or remove some.`, where);
      return { quest: null, layout: { areas, settings: gatherSettings(settingLines, padding, problems) } };
    }
    const drawn = parts.readDrawing(drawing, { ...options, margin }, problems);
    captions = captions.concat(drawn.captions);
    for (const line of drawn.prose) wordLines.set(line.number, line);
    const { padding: areaPadding, ...map } = drawn.map;
    padding += areaPadding;
    const setting = gatherSettings(looks, '', problems).look;
    const look: AreaLayout['look'] = readLook(setting, problems) ?? defaultLook;
    if (!drawn.hasRows) {
      // A look above the first header applies to each area that has none of its own.
      if (!header) {
        defaultLook = look;
        continue;
      }
      problems.error(`The area ${quote(header.name)} has no map. Draw its rows under this line.`, where);
    }
    const area = { name: header?.name || 'Map', look, headerLine: where.line, lookLine: setting?.line ?? null, ...map };
    checkQuoting(area, problems);
    areas.push(area);
  }

  const settings = gatherSettings(settingLines, padding, problems);
  for (const caption of captions) {
    const { number: line, name: value } = caption;
    const isTitle = !settings.title && line < (areas[0]?.rowLines[0] ?? 0);
    if (isTitle) settings.title = { line, column: 1, value };
    if (areas.length > 0) noteCaption(caption, isTitle, problems);
  }
  const passages = areas.length > 0 ? checkPieces(areas, wordLines, problems) : null;
  if (areas.length === 0) problems.error(whyNoMap(sections[0]?.drawing ?? [], isEmpty));
  const hobbit = areas.some(({ rows }) => rows.some((row) => row.includes('H')));
  const quest = {
    ...readSettings(settings, hobbit ? 8 : 4, problems),
    ...(passages && readPassages(passages, settings.passages, areas, problems)),
    areas: areas.map(({ name, look, rows }) => ({ name, look, rows })),
  };
  return { quest: problems.failed ? null : quest, layout: { areas, settings, isSpreadsheet: padding !== '' } };
}

function readWith(
  text: string,
  legend: LegendLayout | undefined,
  parts: ReaderParts,
  problems: ProblemList,
): ReadResult {
  const limits = new ProblemList();
  const lines = readLinesWith(text, legend, limits, parts.readLine);
  if (limits.failed) return { ...NO_QUEST, problems: limits.list() };

  const blank = blankPiece(legend?.pieces ?? NO_LEGEND);
  const read = (pieceWords: DrawingOptions['pieceWords'], found: ProblemList): ReadResult => {
    const { quest, layout } = readAreas(lines, !text.trim(), { pieceWords, blank }, parts, found);
    return { quest, layout: legend ? { ...layout, legend } : layout, problems: found.list() };
  };
  if (legend) return read('rows', problems);
  // A text that is a whole quest with the first pieces alone is that quest, as it was before there were others.
  const asWords = read('words', problems);
  if (!lines.some(isPieceWords)) return asWords;
  const hasFirstPiecesOnly = asWords.quest?.areas.every(({ rows }) => !rows.some(hasLaterPiece));
  return hasFirstPiecesOnly ? asWords : read('rows', new ProblemList());
}

/** Never throws. Time and memory grow in step with the text. */
export function readQuest(text: string, parts: ReaderParts = { readLine, readDrawing }): ReadResult {
  const problems = new ProblemList();
  // A character takes one to three bytes, so most texts need not be encoded to be measured.
  const mayBeTooLarge = 3 * text.length > LIMITS.fileBytes;
  if (mayBeTooLarge && (text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes)) {
    problems.error(TOO_LARGE);
    return { ...NO_QUEST, problems: problems.list() };
  }
  const legend = findLegend(text, true, problems);
  if (legend.comments.size === 0) return readWith(text, undefined, parts, problems);
  // `- Legend: #=wall` is a caption in a text that is a whole quest without it, as it was before there were legends.
  const isLoose = findLegend(text, false).comments.size === 0;
  const asCaption = isLoose ? readWith(text, undefined, parts, new ProblemList()) : undefined;
  return asCaption?.quest ? asCaption : readWith(text, legend, parts, problems);
}

/** The quest, or an InputError that lists what is wrong with it. */
export function mustRead(text: string): Quest {
  const { quest, problems, layout } = readQuest(text);
  if (quest) return quest;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const placed = errors
    .map((error) => withSquareNamed(error, layout.areas))
    .map(({ line, column, message }) => (line ? `Line ${line}${column ? `, column ${column}` : ''}: ` : '') + message);
  throw new InputError(placed.join('\n'));
}
