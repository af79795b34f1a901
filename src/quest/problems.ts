import type { Place } from '../engine/squares.ts';

export interface Problem {
  /** An error leaves no quest. A note says how something doubtful was read. */
  readonly severity: 'error' | 'note';
  /** In the file, counted from 1. */
  readonly line: number | null;
  readonly column: number | null;
  readonly message: string;
  /** The square of the layout that it concerns, if it concerns one. */
  readonly at?: Place;
}

export type ProblemLocation = Partial<Pick<Problem, 'line' | 'column' | 'at'>>;

/** Counted for each severity, so that notes never crowd out an error. */
const MAX_LISTED = 25;

/** Collects the problems of one file, and only counts those past the first few. */
export class ProblemList {
  readonly #listed: Problem[] = [];
  readonly #counts = { error: 0, note: 0 };

  get failed(): boolean {
    return this.#counts.error > 0;
  }

  /** Whether further errors are only counted, so that there is no need to write their messages. */
  get isFull(): boolean {
    return this.#counts.error >= MAX_LISTED;
  }

  error(message: string, where?: ProblemLocation): void {
    this.#add('error', message, where);
  }

  note(message: string, where?: ProblemLocation): void {
    this.#add('note', message, where);
  }

  /** In the order of the file, with those about the whole of it last. */
  list(): Problem[] {
    const last = Number.MAX_SAFE_INTEGER;
    const all = this.#listed.toSorted(
      (a, b) => (a.line ?? last) - (b.line ?? last) || (a.column ?? 0) - (b.column ?? 0),
    );
    for (const severity of ['error', 'note'] as const) {
      const more = this.#counts[severity] - MAX_LISTED;
      const message = `And ${more} more ${severity}${more > 1 ? 's' : ''}.`;
      if (more > 0) all.push({ severity, line: null, column: null, message });
    }
    return all;
  }

  #add(severity: Problem['severity'], message: string, where?: ProblemLocation): void {
    if (++this.#counts[severity] > MAX_LISTED) return;
    this.#listed.push({ severity, line: null, column: null, message, ...where });
  }
}
