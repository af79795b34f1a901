import type { AreaLayout } from '../../quest/layout.ts';
import { type ParsedText, parseText } from './parsed-text.ts';

/** The oldest steps are forgotten once the history holds more characters than this. */
const MAX_HISTORY_CHARS = 20_000_000;

export type DocumentChange =
  /** Another quest was opened. */
  | 'opened'
  /** The text was typed in, and has not been parsed yet. */
  | 'typed'
  /** Any other change to the text, undo and redo included. */
  | 'edited'
  | 'area-selected';

export interface UndoStep {
  readonly text: string;
  /** Where the change was made. Undo and redo select that area, so that the author sees what they did. */
  readonly area: number;
}

export interface UndoHistory {
  readonly steps: readonly UndoStep[];
  /** The step that holds the current text. */
  readonly index: number;
}

/** The quest being edited: its text, its undo history, and which area is selected. */
export class QuestDocument {
  #steps: readonly UndoStep[] = [{ text: '', area: 0 }];
  #stepIndex = 0;
  #area = 0;
  #undoGroup: string | null = null;
  #parsed: ParsedText | null = null;
  readonly #listeners: ((change: DocumentChange) => void)[] = [];

  get text(): string {
    return (this.#steps[this.#stepIndex] as UndoStep).text;
  }

  /** Parsed only when asked for, so that typing in a large quest stays quick. */
  get parsed(): ParsedText {
    if (this.#parsed?.text !== this.text) this.#parsed = parseText(this.text);
    return this.#parsed;
  }

  get area(): number {
    return Math.max(0, Math.min(this.#area, this.parsed.layout.areas.length - 1));
  }

  /** Undefined when the text has no map. */
  get areaLayout(): AreaLayout | undefined {
    return this.parsed.layout.areas[this.area];
  }

  get canUndo(): boolean {
    return this.#stepIndex > 0;
  }

  get canRedo(): boolean {
    return this.#stepIndex < this.#steps.length - 1;
  }

  get history(): UndoHistory {
    return { steps: this.#steps, index: this.#stepIndex };
  }

  subscribe(listener: (change: DocumentChange) => void): void {
    this.#listeners.push(listener);
  }

  /** A history, if one is given, must stand at `text`. */
  open(text: string, history?: UndoHistory): void {
    this.#steps = history?.steps ?? [{ text, area: 0 }];
    this.#goTo(history?.index ?? 0, 0, 'opened');
  }

  /** Consecutive edits that name the same `undoGroup` are undone together. */
  edit(parsed: ParsedText, undoGroup: string | null = null): void {
    this.#parsed = parsed;
    this.#push(parsed.text, undoGroup, 'edited');
  }

  type(text: string): void {
    this.#push(text, 'typing', 'typed');
  }

  /** Makes the next edit an undo step of its own. */
  endUndoGroup(): void {
    this.#undoGroup = null;
  }

  selectArea(area: number): void {
    if (area !== this.#area) this.#goTo(this.#stepIndex, area, 'area-selected');
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#stepIndex - 1, (this.#steps[this.#stepIndex] as UndoStep).area, 'edited');
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#stepIndex + 1, (this.#steps[this.#stepIndex + 1] as UndoStep).area, 'edited');
  }

  #push(text: string, undoGroup: string | null, change: DocumentChange): void {
    if (text === this.text) return;
    const steps = this.#steps.slice(0, this.#stepIndex + (undoGroup !== null && undoGroup === this.#undoGroup ? 0 : 1));
    steps.push({ text, area: this.#area });
    let totalChars = steps.reduce((sum, step) => sum + step.text.length, 0);
    while (totalChars > MAX_HISTORY_CHARS && steps.length > 2) totalChars -= (steps.shift() as UndoStep).text.length;
    this.#steps = steps;
    this.#goTo(steps.length - 1, this.#area, change, undoGroup);
  }

  #goTo(stepIndex: number, area: number, change: DocumentChange, undoGroup: string | null = null): void {
    this.#stepIndex = stepIndex;
    this.#area = area;
    this.#undoGroup = undoGroup;
    for (const listener of this.#listeners) listener(change);
  }
}
