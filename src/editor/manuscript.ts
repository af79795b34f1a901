import type { AreaLayout } from '../quest/layout.ts';
import { type Source, sourceOf } from './source.ts';

/** The oldest steps are forgotten once the history holds more characters than this. */
const MOST_KEPT = 20_000_000;

export type Revision =
  /** Another quest. */
  | 'opened'
  /** The text was typed in, and has not been read yet. */
  | 'typed'
  | 'edited'
  /** Another area of the same text. */
  | 'turned';

interface Step {
  readonly text: string;
  /** Where the change was made, so that undoing it is seen. */
  readonly area: number;
}

/** The quest being edited: its text, the history of that text, and which area is in view. */
export class Manuscript {
  #steps: Step[] = [{ text: '', area: 0 }];
  #cursor = 0;
  #area = 0;
  #run: string | null = null;
  #source: Source | null = null;
  readonly #listeners: ((revision: Revision) => void)[] = [];

  get text(): string {
    return (this.#steps[this.#cursor] as Step).text;
  }

  /** Read only when asked for, so that typing in a large quest need not wait for the reader. */
  get source(): Source {
    if (this.#source?.text !== this.text) this.#source = sourceOf(this.text);
    return this.#source;
  }

  get area(): number {
    return Math.max(0, Math.min(this.#area, this.source.layout.areas.length - 1));
  }

  /** Undefined when the text has no map. */
  get areaLayout(): AreaLayout | undefined {
    return this.source.layout.areas[this.area];
  }

  get canUndo(): boolean {
    return this.#cursor > 0;
  }

  get canRedo(): boolean {
    return this.#cursor < this.#steps.length - 1;
  }

  subscribe(listener: (revision: Revision) => void): void {
    this.#listeners.push(listener);
  }

  open(text: string): void {
    this.#steps = [{ text, area: 0 }];
    this.#goTo(0, 0, 'opened');
  }

  /** Edits in a row that name the same `run` are undone together. */
  edit(source: Source, run: string | null = null): void {
    this.#source = source;
    this.#push(source.text, run, 'edited');
  }

  type(text: string): void {
    this.#push(text, 'typing', 'typed');
  }

  /** Makes the next edit a step of its own. */
  endRun(): void {
    this.#run = null;
  }

  turnTo(area: number): void {
    if (area !== this.#area) this.#goTo(this.#cursor, area, 'turned');
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#cursor - 1, (this.#steps[this.#cursor] as Step).area, 'edited');
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#cursor + 1, (this.#steps[this.#cursor + 1] as Step).area, 'edited');
  }

  #push(text: string, run: string | null, revision: Revision): void {
    if (text === this.text) return;
    const steps = this.#steps.slice(0, this.#cursor + (run !== null && run === this.#run ? 0 : 1));
    steps.push({ text, area: this.#area });
    let kept = steps.reduce((sum, step) => sum + step.text.length, 0);
    while (kept > MOST_KEPT && steps.length > 2) kept -= (steps.shift() as Step).text.length;
    this.#steps = steps;
    this.#goTo(steps.length - 1, this.#area, revision, run);
  }

  #goTo(cursor: number, area: number, revision: Revision, run: string | null = null): void {
    this.#cursor = cursor;
    this.#area = area;
    this.#run = run;
    for (const listener of this.#listeners) listener(revision);
  }
}
