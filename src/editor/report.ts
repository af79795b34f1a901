// What the reader and the solver have to say of a text, as one list.
import type { Place } from '../engine/squares.ts';
import { locate } from '../quest/layout.ts';
import type { Odds } from '../solver/odds.ts';
import type { Verdict } from '../solver/verdict.ts';
import { tellOdds, tellVerdict, tellWarning } from '../text/findings.ts';
import type { Source } from './source.ts';

export interface Finding {
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly at?: Place;
}

/** How far the solver has got. Its odds follow its verdict. */
export interface Judgement {
  readonly verdict?: Verdict;
  readonly odds?: Odds;
  readonly failure?: string;
}

export interface Report {
  readonly standing: 'broken' | 'checking' | Verdict['result'];
  readonly summary: string;
  /** The gravest first. */
  readonly findings: readonly Finding[];
}

const GRAVITY = ['error', 'warning', 'note'];

export function reportOn({ quest, problems, layout }: Source, { verdict, odds, failure }: Judgement): Report {
  const findings: Finding[] = [...problems];
  const report = (standing: Report['standing'], summary?: string): Report => {
    findings.sort((a, b) => GRAVITY.indexOf(a.severity) - GRAVITY.indexOf(b.severity));
    return { standing, summary: summary ?? findings[0]?.message ?? '', findings };
  };
  if (!quest) return report('broken');
  if (!verdict) return failure ? report('unknown', failure) : report('checking', 'Looking for a way to win…');

  const told = tellVerdict(quest, verdict);
  if (verdict.reason) findings.push({ severity: 'error', message: told, ...locate(layout.areas, verdict.reason.at) });
  for (const warning of verdict.warnings) {
    findings.push({ severity: 'warning', message: tellWarning(quest, warning), ...locate(layout.areas, warning.at) });
  }
  // Where the dice have a say and the quest does not fix them, par holds for one seed only.
  const isOneOfMany = odds && odds.best !== 1 && verdict.actions && quest.seed === null;
  const summary = isOneOfMany ? told.replace(/\.$/, ` (seed ${verdict.seed}).`) : told;
  return report(verdict.result, odds?.best ? `${summary} ${tellOdds(odds)}` : summary);
}
