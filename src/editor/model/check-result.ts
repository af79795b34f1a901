// Merges the quest reader's problems and the solver's answers into what the editor shows.
import type { Place } from '../../engine/squares.ts';
import { locate } from '../../quest/layout.ts';
import { problemSquare } from '../../quest/problem-square.ts';
import type { Odds } from '../../solver/odds.ts';
import type { Review } from '../../solver/review.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { tellReview } from '../../text/review.ts';
import { tellOdds, tellVerdict, tellWarning } from '../../text/verdict.ts';
import type { ParsedText } from './parsed-text.ts';

/** A problem from the reader or the solver, with its place in the text and on the map. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning' | 'note' | 'tip';
  readonly message: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly at?: Place;
  /** Other squares to mark with it. */
  readonly also?: readonly Place[];
  /** `at` in words, for the list. */
  readonly square?: string;
}

/** What the solver has answered so far. The odds come after the verdict, and the review last. */
export interface SolverAnswers {
  readonly verdict?: Verdict;
  /** The search for the verdict has not ended. */
  readonly isEarly?: boolean;
  readonly odds?: Odds;
  readonly review?: Review | null;
  readonly failure?: string;
}

export interface CheckResult {
  readonly status: 'invalid' | 'checking' | Verdict['result'];
  readonly summary: string;
  /** The most severe first. */
  readonly diagnostics: readonly Diagnostic[];
}

const SEVERITY_ORDER = ['error', 'warning', 'note', 'tip'];

/** The diagnostics, once for each square that they mark. */
export function marksOf({ diagnostics }: CheckResult): Diagnostic[] {
  return diagnostics.flatMap((each) => {
    // The message says "this" of the first square, so the others point to that one.
    const message = `See the tip on line ${each.line}.`;
    return [each, ...(each.also ?? []).map((at) => ({ ...each, at, message }))];
  });
}

export function checkResultOf(
  { quest, problems, layout }: ParsedText,
  { verdict, isEarly, odds, review, failure }: SolverAnswers,
): CheckResult {
  const diagnostics: Diagnostic[] = [...problems];
  const result = (status: CheckResult['status'], summary?: string): CheckResult => {
    diagnostics.sort((a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity));
    const named = diagnostics.map((each) => ({ ...each, square: problemSquare(each, layout.areas) }));
    return { status, summary: summary ?? diagnostics[0]?.message ?? '', diagnostics: named };
  };
  if (!quest) return result('invalid');
  if (!verdict) return failure ? result('unknown', failure) : result('checking', 'Looking for a way to win…');

  const verdictText = tellVerdict(quest, verdict, isEarly && !failure);
  if (verdict.reason)
    diagnostics.push({ severity: 'error', message: verdictText, ...locate(layout.areas, verdict.reason.at) });
  const barringWarg = verdict.barredBy?.wargs[0];
  if (barringWarg)
    diagnostics.push({ severity: 'warning', message: verdictText, ...locate(layout.areas, barringWarg) });
  for (const warning of verdict.warnings) {
    diagnostics.push({
      severity: 'warning',
      message: tellWarning(quest, warning),
      ...locate(layout.areas, warning.at),
    });
  }
  for (const { message, places } of review ? tellReview(quest, review) : []) {
    const [at, ...also] = places;
    const where = at ? locate(layout.areas, at) : { line: null, column: null };
    diagnostics.push({ severity: 'tip', message, also, ...where });
  }
  // If the dice matter and the quest has no fixed seed, par holds only for the seed that was searched.
  const dependsOnSeed = odds && odds.best !== 1 && verdict.actions && quest.seed === null;
  const summary = dependsOnSeed ? verdictText.replace(/\.$/, ` (seed ${verdict.seed}).`) : verdictText;
  return result(verdict.result, odds?.best ? `${summary} ${tellOdds(odds)}` : summary);
}
