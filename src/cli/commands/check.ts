import { InputError } from '../../quest/input-error.ts';
import { locate } from '../../quest/layout.ts';
import type { PackQuest } from '../../quest/pack.ts';
import type { ReadResult } from '../../quest/read.ts';
import { type Odds, odds } from '../../solver/odds.ts';
import { variesWithSeed } from '../../solver/uses-dice.ts';
import { type Verdict, verdict } from '../../solver/verdict.ts';
import { count } from '../../text/names.ts';
import { tellOdds, tellVerdict, tellWarning } from '../../text/verdict.ts';
import { designNotes } from '../design-notes.ts';
import {
  type Diagnostic,
  diagnosticsOf,
  formatDiagnostic,
  labelOf,
  readQuestOperand,
  underTitle,
} from '../operands.ts';
import type { Subcommand } from '../subcommand.ts';
import type { Environment, Terminal } from '../terminal.ts';

interface CheckResult {
  readonly file: string;
  /** For a quest of a pack: the pack's name, the quest's title, and the line that it begins on. */
  readonly pack?: string;
  readonly title?: string;
  readonly line?: number;
  readonly ok: boolean;
  readonly problems: readonly Diagnostic[];
  /** This and all below are null for a file that cannot be read. */
  readonly result: Verdict['result'] | null;
  readonly par: number | null;
  readonly actions: Verdict['actions'];
  readonly seed: string | null;
  readonly odds: Odds | null;
  readonly message: string | null;
}

function checkOne(file: string, read: ReadResult, design: boolean): CheckResult {
  const { quest, layout } = read;
  const problems = diagnosticsOf(read);
  if (!quest) {
    return { file, ok: false, problems, result: null, par: null, actions: null, seed: null, odds: null, message: null };
  }
  const found = verdict(quest);
  const { result, par, actions, seed, reason } = found;
  const ok = result !== 'unwinnable';
  const sentences = [tellVerdict(quest, found)];
  for (const warning of found.warnings) {
    problems.push({ severity: 'warning', ...locate(layout.areas, warning.at), message: tellWarning(quest, warning) });
  }
  if (!ok) {
    const where = reason ? locate(layout.areas, reason.at) : { line: null, column: null };
    problems.push({ severity: 'error', ...where, message: tellVerdict(quest, found) });
  }
  if (design) problems.push(...designNotes(quest, found, layout));
  const chance = ok ? odds(quest) : null;
  // Where the quest rolls dice and sets no seed, par holds for one seed only.
  if (actions && variesWithSeed(quest)) sentences.push(`That is with the seed "${seed}".`);
  if (chance?.best) sentences.push(tellOdds(chance));
  return { file, ok, problems, result, par, actions, seed, odds: chance, message: sentences.join(' ') };
}

function checkInPack(file: string, pack: string, entry: PackQuest, design: boolean): CheckResult {
  const checked = checkOne(file, entry, design);
  const problems = checked.problems.map((problem) => underTitle(entry, problem));
  return { ...checked, pack, title: entry.title, line: entry.line, problems };
}

/** One result for a quest, and one for each quest of a pack, each as soon as it is known. */
async function* checkFile(file: string, environment: Environment, design: boolean): AsyncGenerator<CheckResult> {
  const { pack, ...read } = await readQuestOperand(file, environment);
  if (!pack) yield checkOne(file, read, design);
  else if (pack.quests.length === 0) yield checkOne(file, { ...read, problems: pack.problems }, design);
  else for (const entry of pack.quests) yield checkInPack(file, pack.name, entry, design);
}

function print(terminal: Terminal, { file, title, ok, problems, message }: CheckResult): void {
  for (const problem of problems) {
    terminal[problem.severity === 'error' ? 'warn' : 'print'](formatDiagnostic(file, problem));
  }
  if (ok) terminal.print(`${labelOf(file)}: ${title === undefined ? '' : `"${title}": `}${message}`);
}

export const check: Subcommand = {
  usage: 'QUEST... [--json] [--design]',
  summary: 'Reports the problems of each quest, and whether it can be won.',
  details: ['A pack is checked quest by quest.', 'The exit status is 1 if any has an error, or is proved unwinnable.'],
  options: ['json', 'design'],
  operands: [1, Number.POSITIVE_INFINITY],
  async run(terminal, files, { json, design }): Promise<void> {
    const all: CheckResult[] = [];
    for (const file of files) {
      for await (const checked of checkFile(file, terminal.environment, design === true)) {
        all.push(checked);
        if (!json) print(terminal, checked);
      }
    }
    if (json) terminal.json(all);
    const failed = all.filter(({ ok }) => !ok).length;
    if (failed > 0) throw new InputError(`${failed} of ${count(all.length, 'quest')} failed the check.`);
  },
};
