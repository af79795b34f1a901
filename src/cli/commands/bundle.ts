import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillTemplate } from '../../bundle/template.ts';
import { TEMPLATE_FILE } from '../../bundle/template-format.ts';
import { InputError } from '../../quest/input-error.ts';
import { withSquareNamed } from '../../quest/problem-square.ts';
import { readQuest } from '../../quest/read.ts';
import { verdict } from '../../solver/verdict.ts';
import { tellVerdict } from '../../text/findings.ts';
import { formatDiagnostic, labelOf, readText } from '../operands.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';
import type { Terminal } from '../terminal.ts';

const WRITE_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'there is no permission',
  ENOSPC: 'the disk is full',
};

/** Whether two paths lead to one file, by any link or spelling. */
function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : null));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

/** Throws the reader's errors. Its notes, and each quest that cannot be won, go to standard error. */
function checkText(file: string, text: string, terminal: Terminal): void {
  const { quest, problems, layout } = readQuest(text);
  const lines = problems.map((problem) => formatDiagnostic(file, withSquareNamed(problem, layout.areas)));
  if (!quest) throw new InputError(lines.join('\n'));
  const found = verdict(quest);
  if (found.result === 'unwinnable') {
    lines.push(
      formatDiagnostic(file, { severity: 'warning', line: null, column: null, message: tellVerdict(quest, found) }),
    );
  }
  if (lines.length > 0) terminal.warn(...lines);
}

function write(path: string, html: string): void {
  try {
    writeFileSync(path, html);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot write ${labelOf(path)}: ${WRITE_ERRORS[code] ?? code}.`);
  }
}

export const bundle: Subcommand = {
  usage: 'FILE --out game.html',
  summary: 'Writes a quest or a pack as one HTML file, which plays with no server or network.',
  details: ['FILE may be - for standard input. A quest that cannot be won is written, with a warning.'],
  options: ['out'],
  operands: [1, 1],
  async run(terminal, [file = ''], { out }): Promise<void> {
    if (!out) throw new UsageError('--out is missing. It names the HTML file to write.');
    if (isSameFile(file, out))
      throw new InputError(`--out would overwrite ${labelOf(file)}. Give the game another name.`);
    const template = join(terminal.environment.site, TEMPLATE_FILE);
    if (!existsSync(template)) throw new InputError('The game is not built. Run "npm run build".');
    const text = await readText(file, terminal.environment);
    if (text === null) throw new InputError(`${labelOf(file)}: There is no such file.`);
    checkText(file, text, terminal);
    write(out, fillTemplate(readFileSync(template, 'utf8'), text));
    terminal.print(`Wrote ${labelOf(out)}. Open it in a browser to play.`);
  },
};
