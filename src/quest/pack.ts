// The reader of packs: files of several quests, in playing order. See docs/packs.md.
import { LIMITS } from '../engine/quest.ts';
import { type Line, readLines, splitLines } from './lines.ts';
import { packHeadingOf } from './pack-heading.ts';
import { withSquareNamed } from './problem-square.ts';
import { type Problem, ProblemList } from './problems.ts';
import { type ReadResult, readQuest, TOO_LARGE } from './read.ts';
import { cellText, safeText } from './safe-text.ts';

export const MAX_PACK_QUESTS = 200;
export const UNTITLED_PACK = 'Untitled pack';
/** Each is copied into every quest, so there is a limit to them. */
const MAX_SHARED_LENGTH = 20_000;

/** Its problems and its layout count the lines of `text`. `inPackFile` gives those of the pack. */
export interface PackQuest extends ReadResult {
  readonly title: string;
  /** The line of its `title:` in the pack's file. */
  readonly line: number;
  /** The quest as a file of its own. */
  readonly text: string;
  /** The pack's line for each line of `text`. */
  readonly packLines: readonly number[];
}

export interface Pack {
  readonly name: string;
  /** Those with errors too. Empty if the pack as a whole has one. */
  readonly quests: readonly PackQuest[];
  /** What is wrong with the pack as a whole. */
  readonly problems: readonly Problem[];
}

/** What one line is, as the quest reader sees it. Undefined for a comment or an empty line. */
function lineOf(raw: string, number: number): Line | undefined {
  const [line] = readLines(raw);
  return line && { ...line, number };
}

const settingOf = (line: Line | undefined): string | null =>
  line?.kind === 'setting' ? line.name.toLowerCase() : null;

/** The line numbers of the `title:` settings. It stops at the first that is past the limit. */
export function findTitleLines(rawLines: readonly string[]): number[] {
  const found: number[] = [];
  for (let index = 0; index < rawLines.length && found.length <= MAX_PACK_QUESTS; index++) {
    const raw = rawLines[index] as string;
    if (/title/i.test(raw) && settingOf(lineOf(raw, index + 1)) === 'title') found.push(index + 1);
  }
  return found;
}

/** The settings between the pack's name and its first quest. */
function readSharedSettings(lines: readonly Line[], headingLine: number, problems: ProblemList): Line[] {
  const others = lines.filter(({ number }) => number !== headingLine);
  const map = others.find(({ kind }) => kind === 'row' || kind === 'header');
  if (map) problems.error('This map belongs to no quest. Put a "title:" line above it.', { line: map.number });
  const shared = others.filter(({ kind }) => kind === 'setting');
  if (shared.reduce((sum, { raw }) => sum + raw.length, 0) > MAX_SHARED_LENGTH) {
    problems.error('The settings above the first quest are too long to share.', { line: shared[0]?.number });
  }
  return shared;
}

/** The shared settings that a quest does not set for itself. A look under an area's header is that area's alone. */
function inheritedBy(ownText: string, shared: readonly Line[]): Line[] {
  if (shared.length === 0) return [];
  const lines = readLines(ownText);
  const firstHeader = lines.find(({ kind }) => kind === 'header')?.number ?? Number.POSITIVE_INFINITY;
  const own = new Set(lines.filter((line) => settingOf(line) !== 'look' || line.number < firstHeader).map(settingOf));
  return shared.filter((line) => !own.has(settingOf(line)));
}

/** A quest begins with the comments that stand right above its title. */
function firstLineOf(rawLines: readonly string[], titleLine: number): number {
  let first = titleLine;
  while (rawLines[first - 2]?.trimStart().startsWith('//')) first--;
  return first;
}

/** Never throws. Null for a text that is not a pack. */
export function readPack(text: string): Pack | null {
  const heading = packHeadingOf(text);
  if (!heading) return null;
  const problems = new ProblemList();
  const rawLines = splitLines(text);
  const titleLines = findTitleLines(rawLines);
  const starts = titleLines.map((line) => firstLineOf(rawLines, line));
  const above = readLines(rawLines.slice(0, (starts[0] ?? 1) - 1).join('\n'));
  const shared = readSharedSettings(above, heading.number, problems);
  if (new TextEncoder().encode(text).length > LIMITS.fileBytes) problems.error(TOO_LARGE);
  if (titleLines.length === 0) {
    problems.error('The pack has no quests. Begin each one with a "title:" line.', { line: heading.number });
  } else if (titleLines.length > MAX_PACK_QUESTS) {
    problems.error(`The pack is over the limit of ${MAX_PACK_QUESTS} quests. Split it in two.`, {
      line: titleLines.at(-1),
    });
  }

  const quests = (problems.failed ? [] : starts).map((start, index): PackQuest => {
    const own = rawLines.slice(start - 1, (starts[index + 1] ?? rawLines.length + 1) - 1);
    while (own.at(-1) === '') own.pop();
    const inherited = inheritedBy(own.join('\n'), shared);
    const questText = `${[...inherited.map(({ raw }) => raw), ...own].join('\n')}\n`;
    const read = readQuest(questText);
    const line = titleLines[index] as number;
    const title = read.layout.settings.title?.value ?? lineOf(rawLines[line - 1] as string, line)?.value;
    const packLines = [...inherited.map(({ number }) => number), ...own.map((_, offset) => start + offset)];
    return { ...read, title: title || `Quest ${index + 1}`, line, text: questText, packLines };
  });
  const isPadded = !heading.isQuoted && quests.some(({ layout }) => layout.isSpreadsheet);
  const name = safeText(isPadded ? cellText(heading.value) : heading.value).trim();
  return { name: name || UNTITLED_PACK, quests, problems: problems.list() };
}

/** A problem of one quest, with the lines of the pack's file. One that has no line of its own is put at the title. */
export function inPackFile<T extends { readonly line: number | null; readonly message: string }>(
  { packLines, line: titleLine }: PackQuest,
  problem: T,
): T {
  const inPack = (line: number | null): number => packLines[(line ?? 0) - 1] ?? titleLine;
  const message = problem.message.replace(/(?<= on line )\d+/g, (line) => String(inPack(Number(line))));
  return { ...problem, line: inPack(problem.line), message };
}

function placed({ line, column, message }: Problem): string {
  return (line ? `Line ${line}${column ? `, column ${column}` : ''}: ` : '') + message;
}

/** Each error of one quest, as a sentence that begins with its line in the pack's file. */
export function questErrors(entry: PackQuest): string[] {
  return entry.problems
    .filter(({ severity }) => severity === 'error')
    .map((error) => placed(inPackFile(entry, withSquareNamed(error, entry.layout.areas))));
}

/** The errors of the pack as a whole, then the first of each quest that has any, under its title. */
export function packErrors({ problems, quests }: Pack): string[] {
  const named = quests.flatMap((entry) =>
    questErrors(entry)
      .slice(0, 1)
      .map((error) => `Quest "${entry.title}". ${error}`),
  );
  return [...problems.map(placed), ...named];
}
