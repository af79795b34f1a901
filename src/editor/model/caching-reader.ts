// An edit changes few of a quest's lines. These parts of the reader give their earlier results for all the others.
import { type Drawing, type DrawingOptions, readDrawing } from '../../quest/drawing.ts';
import { type Line, readLine } from '../../quest/lines.ts';
import { type Problem, ProblemList, type ProblemLocation } from '../../quest/problems.ts';
import type { ReaderParts } from '../../quest/read.ts';

/** Room for the lines of the largest quest several times over. */
const MAX_LINES = 20_000;
const MAX_LINE_CHARS = 8_000_000;
/** Room for every area under both readings of `pieceWords`, and as many again for undo. */
const MAX_DRAWINGS = 128;

type Report = readonly [severity: Problem['severity'], message: string, where: ProblemLocation | undefined];

/** Keeps every problem as it was reported, so that it can be reported again. */
class ProblemRecorder extends ProblemList {
  readonly reports: Report[] = [];

  override error(message: string, where?: ProblemLocation): void {
    this.reports.push(['error', message, where]);
  }

  override note(message: string, where?: ProblemLocation): void {
    this.reports.push(['note', message, where]);
  }
}

interface CachedDrawing {
  readonly lines: readonly Line[];
  readonly options: string;
  readonly drawing: Drawing;
  readonly reports: readonly Report[];
}

/** How far down the file a drawing has moved. */
const shiftBetween = (old: readonly Line[], lines: readonly Line[]): number =>
  (lines[0]?.number ?? 0) - (old[0]?.number ?? 0);

function areSameLines(old: readonly Line[], lines: readonly Line[]): boolean {
  const shift = shiftBetween(old, lines);
  const isSame = ({ raw, number }: Line, index: number): boolean =>
    raw === lines[index]?.raw && number + shift === lines[index].number;
  return old.length === lines.length && old.every(isSame);
}

function shifted({ hasRows, map, captions, prose }: Drawing, shift: number): Drawing {
  const move = (line: Line): Line => ({ ...line, number: line.number + shift });
  const rowLines = map.rowLines.map((line) => line + shift);
  return { hasRows, map: { ...map, rowLines }, captions: captions.map(move), prose: prose.map(move) };
}

export class CachingReader implements ReaderParts {
  /** By their text. */
  readonly #lines = new Map<string, Line>();
  #lineChars = 0;
  /** The last that was given for each line number. Comparing with it is quicker than looking a text up. */
  #byNumber: (Line | undefined)[] = [];
  /** The last used first. */
  readonly #drawings: CachedDrawing[] = [];

  readonly readLine = (raw: string, number: number, keepComments = false): Line | null => {
    if (keepComments) return readLine(raw, number, true);
    const last = this.#byNumber[number];
    if (last?.raw === raw) return last;
    const line = this.#lines.get(raw) ?? this.#addLine(raw, number);
    if (!line) return null;
    this.#byNumber[number] = { ...line, number };
    return this.#byNumber[number];
  };

  readonly readDrawing = (lines: readonly Line[], options: DrawingOptions, problems: ProblemList): Drawing => {
    // A line that a legend has changed depends on more than its own text.
    if (lines.some(({ sources }) => sources)) return readDrawing(lines, options, problems);
    const cached = this.#takeDrawing(lines, options);
    this.#drawings.unshift(cached);
    this.#drawings.splice(MAX_DRAWINGS);
    const shift = shiftBetween(cached.lines, lines);
    for (const [severity, message, where] of cached.reports)
      problems[severity](message, where?.line ? { ...where, line: where.line + shift } : where);
    return shifted(cached.drawing, shift);
  };

  #addLine(raw: string, number: number): Line | null {
    if (this.#lines.size >= MAX_LINES || this.#lineChars >= MAX_LINE_CHARS) {
      this.#lines.clear();
      this.#lineChars = 0;
      this.#byNumber = [];
    }
    // A slice of a string keeps all of that string in memory, so each line is copied out of its version of the text.
    const line = readLine([...raw].join(''), number);
    if (!line) return null;
    this.#lines.set(line.raw, line);
    this.#lineChars += raw.length;
    return line;
  }

  /** Removes it from the list, or reads it if it is not there. */
  #takeDrawing(lines: readonly Line[], options: DrawingOptions): CachedDrawing {
    const key = JSON.stringify(options);
    const index = this.#drawings.findIndex((each) => each.options === key && areSameLines(each.lines, lines));
    if (index >= 0) return this.#drawings.splice(index, 1)[0] as CachedDrawing;
    const recorder = new ProblemRecorder();
    return { lines, options: key, drawing: readDrawing(lines, options, recorder), reports: recorder.reports };
  }
}
