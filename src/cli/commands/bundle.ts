import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillTemplate } from '../../bundle/template.ts';
import { TEMPLATE_FILE } from '../../bundle/template-format.ts';
import { InputError } from '../../quest/input-error.ts';
import { readPack } from '../../quest/pack.ts';
import { type ReadResult, readQuest } from '../../quest/read.ts';
import { verdict } from '../../solver/verdict.ts';
import { tellVerdict } from '../../text/verdict.ts';
import { type Diagnostic, formatDiagnostic, labelOf, openQuestOrPack, underTitle } from '../operands.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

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

function warningsFor({ quest }: ReadResult): Diagnostic[] {
  const found = quest && verdict(quest);
  if (!quest || found?.result !== 'unwinnable') return [];
  return [{ severity: 'warning', line: null, column: null, message: tellVerdict(quest, found) }];
}

/** A warning for each quest in the text that cannot be won. */
function unwinnableQuests(text: string): Diagnostic[] {
  const pack = readPack(text);
  if (!pack) return warningsFor(readQuest(text));
  return pack.quests.flatMap((entry) => warningsFor(entry).map((warning) => underTitle(entry, warning)));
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
  details: ['FILE may also be a built-in id, a link, or -.', 'A quest that cannot be won is written, with a warning.'],
  options: ['out'],
  operands: [1, 1],
  async run(terminal, [file = ''], { out }): Promise<void> {
    if (!out) throw new UsageError('--out is missing. It names the HTML file to write.');
    if (isSameFile(file, out))
      throw new InputError(`--out would overwrite ${labelOf(file)}. Give the game another name.`);
    const template = join(terminal.environment.site, TEMPLATE_FILE);
    if (!existsSync(template)) throw new InputError('The game is not built. Run "npm run build".');
    const text = await openQuestOrPack(file, terminal);
    for (const warning of unwinnableQuests(text)) terminal.warn(formatDiagnostic(file, warning));
    write(out, fillTemplate(readFileSync(template, 'utf8'), text));
    terminal.print(`Wrote ${labelOf(out)}. Open it in a browser to play.`);
  },
};
