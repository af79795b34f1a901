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
import { withSquareNamed } from '../quest/problem-square.ts';
import { type ReadResult, readQuest } from '../quest/read.ts';
import { type Environment, printable, type Terminal } from './terminal.ts';

export interface Diagnostic {
  readonly severity: 'error' | 'warning' | 'note';
  readonly line: number | null;
  readonly column: number | null;
  readonly message: string;
}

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

async function readCustom(operand: string, environment: Environment): Promise<ReadResult> {
  const file = await readText(operand, environment);
  const text = file ?? operand;
  const kind = linkKindIn(text);
  // A quest file may mention a link in a comment or a setting, which does not make it one.
  if (file !== null && (!kind || !/^\W{0,4}(\w+:\/\/|rf[gq]\d)/.test(file.trimStart())))
    return readWithSuggestion(file);
  if (kind === 'rfq') return readQuest(readQuestLink(text));
  throw new InputError(
    kind
      ? 'This is the record of a game, not a quest. Use "replay" on it.'
      : 'Unknown quest: there is no such file, and no such built-in quest. Use "list" to see those.',
  );
}

/** Whatever is wrong with the operand comes back as a problem. */
export async function readQuestOperand(
  operand: string,
  environment: Environment,
): Promise<ReadResult & { readonly id: string }> {
  const builtIn = await findBuiltIn(operand);
  if (builtIn) return { id: builtIn.id, ...readQuest(builtIn.text) };
  try {
    return { id: CUSTOM, ...(await readCustom(operand, environment)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problem = { severity: 'error', line: null, column: null, message: error.message } as const;
    return { id: CUSTOM, quest: null, problems: [problem], layout: { areas: [], settings: {} } };
  }
}

/** The quest, with the reader's notes on standard error. Throws an InputError that lists its problems. */
export async function openQuest(operand: string, terminal: Terminal): Promise<LoadedQuest> {
  const { id, quest, problems, layout } = await readQuestOperand(operand, terminal.environment);
  const lines = problems.map((problem) => formatDiagnostic(operand, withSquareNamed(problem, layout.areas)));
  if (!quest) throw new InputError(lines.join('\n'));
  if (lines.length > 0) terminal.warn(...lines);
  return { id, quest };
}

export function chooseSeed(quest: Quest, given: string | undefined): string {
  return given ?? quest.seed ?? randomInt(36 ** 5, 36 ** 6).toString(36);
}
