import type { Quest } from '../engine/quest.ts';
import { type Layout, locate } from '../quest/layout.ts';
import { withSquareNamed } from '../quest/problem-square.ts';
import { review } from '../solver/review.ts';
import type { Verdict } from '../solver/verdict.ts';
import { tellReview } from '../text/review.ts';
import type { Diagnostic } from './operands.ts';

/** The editor's tips on a quest's design, as notes for `check --design`. */
export function designNotes(quest: Quest, verdict: Verdict, { areas }: Layout): Diagnostic[] {
  const found = review(quest, verdict);
  return (found ? tellReview(quest, found) : []).map(({ message, places: [at] }) =>
    withSquareNamed({ severity: 'note', message, ...(at ? locate(areas, at) : { line: null, column: null }) }, areas),
  );
}
