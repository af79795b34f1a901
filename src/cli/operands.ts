// Turns a QUEST or a RECORD on the command line into what it names.
import { randomInt } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { linkKindIn } from '../game/link-codec.ts';
import { readQuestLink } from '../game/record.ts';
import { decodeQuestFile } from '../quest/decode.ts';
import { suggestLegend } from '../quest/guess-legend.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, findBuiltIn, type LoadedQuest } from '../quest/load.ts';
import { inPackFile, type Pack, type PackQuest, readPack } from '../quest/pack.ts';
import { withSquareNamed } from '../quest/problem-square.ts';
import { type ReadResult, readQuest } from '../quest/read.ts';
import { type Environment, printable, type Terminal } from './terminal.ts';

export interface Diagnostic {
  readonly severity: 'error' | 'warning' | 'note';
  readonly line: number | null;
  readonly column: number | null;
  readonly message: string;
}

const ONE_QUEST_ONLY =
  'This is a pack, and this command takes one quest. Use "check" on the pack, or "link" to play it in a browser, ' +
  'or copy one quest, from its "title:" line on, into a file of its own.';
const NO_FILE_CODES = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'];
const READ_ERRORS: Partial<Record<string, string>> = {
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'There is no permission to read this file.',
};

/** A file's text; null if there is no such file. Reading stops at the limit, so an endless file does no harm. */
export async function readText(path: string, environment: Environment): Promise<string | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? environment.stdin() : createReadStream(path)) {
      chunks.push(Buffer.from(chunk));
      size += chunk.length;
      if (size > LIMITS.fileBytes) break;
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (NO_FILE_CODES.includes(code)) return null;
    throw new InputError(READ_ERRORS[code] ?? `This file cannot be read (${code}).`);
  }
  return decodeQuestFile(Buffer.concat(chunks));
}

/** How a message refers to an operand. A link is too long to repeat. */
export function labelOf(operand: string): string {
  return linkKindIn(operand) && operand.length > 40 ? 'link' : printable(operand);
}

/** `file:line:column: message`, so that an editor can jump there. A problem with the whole file points at 1:1. */
export function formatDiagnostic(operand: string, { severity, line, column, message }: Diagnostic): string {
  return `${labelOf(operand)}:${line ?? 1}:${column ?? 1}: ${severity === 'error' ? '' : `${severity}: `}${message}`;
}

/** A guess at a legend is only ever a note. */
function readWithSuggestion(text: string): ReadResult {
  const read = readQuest(text);
  return { ...read, problems: [...read.problems, ...suggestLegend(text, read)] };
}

async function readCustom(operand: string, environment: Environment): Promise<string> {
  const file = await readText(operand, environment);
  const text = file ?? operand;
  const kind = linkKindIn(text);
  // A quest file may mention a link in a comment or a setting, which does not make it one.
  if (file !== null && (!kind || !/^\W{0,4}(\w+:\/\/|rf[gq]\d)/.test(file.trimStart()))) return file;
  if (kind === 'rfq') return readQuestLink(text);
  throw new InputError(
    kind
      ? 'This is the record of a game, not a quest. Use "replay" on it.'
      : 'Unknown quest: there is no such file, and no such built-in quest. Use "list" to see those.',
  );
}

/** What an operand names. A pack has no `quest` of its own. */
export interface Operand extends ReadResult {
  readonly id: string;
  readonly text: string;
  readonly pack: Pack | null;
}

function noQuest(message: string): ReadResult {
  const problem = { severity: 'error', line: null, column: null, message } as const;
  return { quest: null, problems: [problem], layout: { areas: [], settings: {} } };
}

/** Whatever is wrong with the operand comes back as a problem. */
export async function readQuestOperand(operand: string, environment: Environment): Promise<Operand> {
  const builtIn = await findBuiltIn(operand);
  try {
    const text = builtIn?.text ?? (await readCustom(operand, environment));
    const pack = readPack(text);
    return { id: builtIn?.id ?? CUSTOM, text, pack, ...(pack ? noQuest(ONE_QUEST_ONLY) : readWithSuggestion(text)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { id: CUSTOM, text: '', pack: null, ...noQuest(error.message) };
  }
}

export function diagnosticsOf({ problems, layout }: ReadResult): Diagnostic[] {
  return problems.map((problem) => withSquareNamed(problem, layout.areas));
}

/** A problem of a pack's quest, at its line in the pack's file and under the quest's title. */
export function underTitle(entry: PackQuest, problem: Diagnostic): Diagnostic {
  const placed = inPackFile(entry, problem);
  return { ...placed, message: `"${entry.title}": ${placed.message}` };
}

/** Throws an InputError that lists the problems if any is an error. Otherwise they go to standard error. */
function report(operand: string, problems: readonly Diagnostic[], terminal: Terminal): void {
  const lines = problems.map((problem) => formatDiagnostic(operand, problem));
  if (problems.some(({ severity }) => severity === 'error')) throw new InputError(lines.join('\n'));
  if (lines.length > 0) terminal.warn(...lines);
}

/** The quest, with the reader's notes on standard error. Throws an InputError that lists its problems. */
export async function openQuest(operand: string, terminal: Terminal): Promise<LoadedQuest> {
  const read = await readQuestOperand(operand, terminal.environment);
  report(operand, diagnosticsOf(read), terminal);
  return { id: read.id, quest: read.quest as Quest };
}

/** The text of a quest or a pack that has no errors. It reports as `openQuest` does. */
export async function openQuestOrPack(operand: string, terminal: Terminal): Promise<string> {
  const { text, pack, ...read } = await readQuestOperand(operand, terminal.environment);
  const ofQuests = pack?.quests.flatMap((entry) => diagnosticsOf(entry).map((problem) => underTitle(entry, problem)));
  report(operand, pack ? [...pack.problems, ...(ofQuests ?? [])] : diagnosticsOf(read), terminal);
  return text;
}

export function chooseSeed(quest: Quest, given: string | undefined): string {
  return given ?? quest.seed ?? randomInt(36 ** 5, 36 ** 6).toString(36);
}
