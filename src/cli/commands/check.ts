import { setUp } from '../../engine/setup.ts';
import { InputError } from '../../quest/input-error.ts';
import { locate } from '../../quest/layout.ts';
import { withSquareNamed } from '../../quest/problem-square.ts';
import { type Odds, odds } from '../../solver/odds.ts';
import { usesDice } from '../../solver/uses-dice.ts';
import { type Verdict, verdict } from '../../solver/verdict.ts';
import { tellOdds, tellVerdict, tellWarning } from '../../text/findings.ts';
import { count } from '../../text/names.ts';
import { designNotes } from '../design-notes.ts';
import { type Diagnostic, formatDiagnostic, labelOf, readQuestOperand } from '../operands.ts';
import type { Subcommand } from '../subcommand.ts';
import type { Environment } from '../terminal.ts';

interface CheckResult {
  readonly file: string;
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

async function checkOne(file: string, environment: Environment, design = false): Promise<CheckResult> {
  const { quest, problems: read, layout } = await readQuestOperand(file, environment);
  const problems: Diagnostic[] = read.map((problem) => withSquareNamed(problem, layout.areas));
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
  if (actions && quest.seed === null && usesDice(setUp(quest, () => 0)))
    sentences.push(`That is with the seed "${seed}".`);
  if (chance?.best) sentences.push(tellOdds(chance));
  return { file, ok, problems, result, par, actions, seed, odds: chance, message: sentences.join(' ') };
}

export const check: Subcommand = {
  usage: 'QUEST... [--json] [--design]',
  summary: 'Reports the problems of each quest, and whether it can be won.',
  details: ['The exit status is 1 if any has an error, or is proved unwinnable.'],
  options: ['json', 'design'],
  operands: [1, Number.POSITIVE_INFINITY],
  async run(terminal, files, { json, design }): Promise<void> {
    const all: CheckResult[] = [];
    for (const file of files) {
      const checked = await checkOne(file, terminal.environment, design);
      all.push(checked);
      if (json) continue;
      for (const problem of checked.problems) {
        terminal[problem.severity === 'error' ? 'warn' : 'print'](formatDiagnostic(file, problem));
      }
      if (checked.ok) terminal.print(`${labelOf(file)}: ${checked.message}`);
    }
    if (json) terminal.json(all);
    const failed = all.filter(({ ok }) => !ok).length;
    if (failed > 0) throw new InputError(`${failed} of ${count(files.length, 'quest')} failed the check.`);
  },
};
