import { fill, h, setText } from '../../ui/kit/dom.ts';
import type { Diagnostic } from '../model/check-result.ts';
import { normalizeNewlines } from '../model/parsed-text.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import { differenceBetween } from '../model/text-difference.ts';
import { linesOf } from '../model/text-lines.ts';
import { TextStandIn } from './text-stand-in.ts';

/** A pause this long in the typing begins a new step to undo. */
const UNDO_PAUSE_MS = 1000;
/** In characters. A text box is slow to lay out a longer text, so a `TextStandIn` shows that until the box is used. */
const LONG_TEXT = 20_000;
/** Even hidden, a text box is slow to take in a longer text than this, so it waits for a pause in the painting. */
const SLOW_TEXT = 50_000;
const PAINTING_PAUSE_MS = 600;
const BLOCK_LINES = 8;

export interface TextPosition {
  readonly line: number | null;
  readonly column: number | null;
}

function markAt({ line, column }: TextPosition, kind: string): HTMLElement {
  const mark = h('i', { class: kind }, column !== null && h('b'));
  mark.style.setProperty('--line', `${line}`);
  mark.style.setProperty('--column', `${column}`);
  return mark;
}

/** The quest's text: a plain text box, over a layer that numbers its lines and marks its problems. */
export class TextPanel {
  onCaret: (position: TextPosition) => void = () => {};
  readonly #textarea = h('textarea', {
    'aria-label': 'Quest text',
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
  });
  readonly #standIn = new TextStandIn(this.#textarea);
  readonly #lineNumbers = h('pre', { class: 'line-numbers' });
  readonly #problemMarks = h('div');
  readonly #cursorMark = h('div');
  readonly #underlay = h(
    'div',
    { class: 'text-underlay', 'aria-hidden': 'true' },
    this.#problemMarks,
    this.#cursorMark,
    this.#lineNumbers,
  );
  readonly element = h('div', { class: 'text-panel' }, this.#underlay, this.#standIn.element, this.#textarea);
  readonly #doc: QuestDocument;
  #lines: readonly string[] = [''];
  #mapCursor: TextPosition | null = null;
  /** The lines to scroll to once the panel is shown. */
  #toReveal: readonly [first: number, last: number] | null = null;
  #height = 0;
  /** Set while the text box is behind the document. */
  #catchUpTimer: number | undefined;

  constructor(doc: QuestDocument) {
    this.#doc = doc;
    const textarea = this.#textarea;
    let lastInputAt = 0;
    textarea.addEventListener('input', (event) => {
      if (event.timeStamp - lastInputAt > UNDO_PAUSE_MS || (event as InputEvent).inputType === 'insertFromPaste')
        doc.endUndoGroup();
      lastInputAt = event.timeStamp;
      doc.type(normalizeNewlines(textarea.value));
    });
    // Whatever is typed, dropped, selected or scrolled must be the latest version, in the text box itself.
    for (const type of ['focus', 'dragenter', 'pointermove', 'pointerdown', 'wheel'])
      textarea.addEventListener(type, () => this.#showTextBox());
    for (const each of [textarea, this.#standIn.element]) each.addEventListener('scroll', () => this.#syncUnderlay());
    // A key that moves the focus here, such as Tab, is released here. That must not move the map to the caret.
    let pressedHere = false;
    for (const type of ['focus', 'keydown']) {
      textarea.addEventListener(type, () => {
        pressedHere = type === 'keydown';
      });
    }
    textarea.addEventListener('keyup', () => pressedHere && this.onCaret(this.caret));
    textarea.addEventListener('click', () => this.onCaret(this.caret));
    new ResizeObserver(() => this.#onResize()).observe(textarea);
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#textarea;
  }

  get caret(): TextPosition {
    const above = this.#textarea.value.slice(0, this.#textarea.selectionStart).split('\n');
    return { line: above.length, column: [...(above.at(-1) ?? '')].length + 1 };
  }

  refresh(isNewQuest: boolean): void {
    const { text } = this.#doc;
    const isSpared = !this.hasFocus && text.length > LONG_TEXT;
    this.#lines = linesOf(text);
    if (isSpared) this.#standIn.show(this.#lines);
    clearTimeout(this.#catchUpTimer);
    if (isNewQuest) {
      this.#toReveal = null;
      this.#textarea.value = text;
      this.#textarea.setSelectionRange(0, 0);
    }
    if (isSpared && text.length > SLOW_TEXT)
      this.#catchUpTimer = window.setTimeout(() => this.#catchUp(), PAINTING_PAUSE_MS);
    else this.#catchUp();
    if (!isSpared) this.#standIn.hide();
    if (isNewQuest) this.#scroller.scrollTo(0, 0);
    this.#syncUnderlay();
  }

  /** Whichever shows the text. */
  get #scroller(): HTMLElement {
    return this.#standIn.isShown ? this.#standIn.element : this.#textarea;
  }

  #showTextBox(): void {
    if (this.#catchUpTimer !== undefined) this.#catchUp();
    this.#standIn.hide();
  }

  /** Replaces only what differs, so that the view stays put and an undo leaves the caret at its change. */
  #catchUp(): void {
    clearTimeout(this.#catchUpTimer);
    this.#catchUpTimer = undefined;
    const [old, { text }] = [this.#textarea.value, this.#doc];
    if (old === text) return;
    const { head, tail, middle } = differenceBetween(old, text);
    this.#textarea.setRangeText(middle, head, old.length - tail, 'end');
  }

  showDiagnostics(diagnostics: readonly Diagnostic[]): void {
    const placed = diagnostics.filter(({ line }) => line !== null).reverse();
    fill(this.#problemMarks, ...placed.map((diagnostic) => markAt(diagnostic, diagnostic.severity)));
  }

  /** Shows where the map's cursor is written. */
  showMapCursor(position: TextPosition | null): void {
    if (position?.line === this.#mapCursor?.line && position?.column === this.#mapCursor?.column) return;
    this.#mapCursor = position;
    fill(this.#cursorMark, position?.line ? markAt(position, 'map-cursor') : null);
  }

  /** Selects a character, or a whole line, and scrolls to it. */
  select({ line, column }: TextPosition, focus: boolean): void {
    if (line === null) return;
    this.#toReveal = null;
    this.#showTextBox();
    const [textarea, lines] = [this.#textarea, this.#lines];
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const chars = [...(lines[line - 1] ?? '')];
    const upTo = (count: number): number => start + chars.slice(0, count).join('').length;
    if (focus) textarea.focus();
    textarea.setSelectionRange(upTo((column ?? 1) - 1), upTo(column ?? chars.length));
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1);
    const across = ((column ?? 0) / longest) * textarea.scrollWidth - textarea.clientWidth / 2;
    textarea.scrollTo(across, line * this.#lineHeight() - textarea.clientHeight / 2);
  }

  /** Scrolls no farther than it takes to show some lines, or as many of the first as fit. */
  reveal(first: number, last = first): void {
    const scroller = this.#scroller;
    const height = this.#lineHeight();
    this.#toReveal = scroller.clientHeight === 0 ? [first, last] : null;
    scroller.scrollTop = Math.min(
      (first - 1) * height,
      Math.max(scroller.scrollTop, (last + 1) * height - scroller.clientHeight),
    );
  }

  /** A list of problems takes room from the text, and must not hide the line that is being typed. */
  #onResize(): void {
    const { scrollTop, clientHeight } = this.#scroller;
    const caretLine = this.hasFocus ? this.caret.line : null;
    const top = ((caretLine ?? 0) - 1) * this.#lineHeight() - scrollTop;
    if (this.#toReveal) this.reveal(...this.#toReveal);
    else if (caretLine && top >= 0 && top < this.#height) this.reveal(caretLine);
    this.#height = clientHeight;
    this.#syncUnderlay();
  }

  #lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.#textarea).lineHeight);
  }

  /** Scrolls the underlay with the text. Only the lines near the view are numbered, however long the text. */
  #syncUnderlay(): void {
    const { scrollTop, scrollLeft, clientHeight } = this.#scroller;
    const height = this.#lineHeight();
    if (clientHeight === 0) return;
    // In whole blocks, so that a small scroll, or a list of problems that takes some room, lays out no line again.
    const first = Math.floor(Math.max(0, scrollTop / height - 1) / BLOCK_LINES) * BLOCK_LINES + 1;
    const length = Math.min(Math.ceil(innerHeight / height) + BLOCK_LINES + 2, this.#lines.length - first + 1);
    setText(this.#lineNumbers, Array.from({ length }, (_, index) => first + index).join('\n'));
    this.#standIn.showLines(first, length);
    this.#lineNumbers.style.setProperty('--line', `${first}`);
    this.#underlay.style.setProperty('--scroll-top', `${scrollTop}px`);
    this.#underlay.style.setProperty('--scroll-left', `${scrollLeft}px`);
  }
}
