// In a spreadsheet, a line and a column of the file do not say which cell is meant, so a problem names its square too.
import type { Problem } from './problems.ts';

type Areas = readonly { readonly name: string }[];

/** A problem's square in words, with its area if there are several. Empty if it has none, or its message names it. */
export function problemSquare({ at, message }: Pick<Problem, 'at' | 'message'>, areas: Areas): string {
  if (!at) return '';
  const square = `row ${at.row}, column ${at.col}`;
  if (message.includes(square)) return '';
  return areas.length > 1 ? `${areas[at.area]?.name}, ${square}` : square.replace('r', 'R');
}

export function withSquareNamed(problem: Problem, areas: Areas): Problem {
  const square = problemSquare(problem, areas);
  return square ? { ...problem, message: `${problem.message} (${square})` } : problem;
}
