import { fill, h, setText } from '../ui/kit/dom.ts';
import type { Manuscript } from './manuscript.ts';
import type { Finding } from './report.ts';
import { withPlainLines } from './source.ts';

/** A pause this long in the typing begins a new step to undo. */
const PAUSE_MS = 1000;

export interface Spot {
  readonly line: number | null;
  readonly column: number | null;
}

function markAt({ line, column }: Spot, kind: string): HTMLElement {
  const mark = h('i', { class: kind }, column !== null && h('b'));
  mark.style.setProperty('--line', `${line}`);
  mark.style.setProperty('--column', `${column}`);
  return mark;
}

/** The quest's text: a plain text box, over a layer that numbers its lines and marks its problems. */
export class TextPane {
  onCaret: (spot: Spot) => void = () => {};
  readonly #box = h('textarea', {
    'aria-label': 'Quest text',
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
  });
  readonly #numbers = h('pre', { class: 'numbers' });
  readonly #marks = h('div');
  readonly #pointer = h('div');
  readonly #under = h('div', { class: 'under', 'aria-hidden': 'true' }, this.#marks, this.#pointer, this.#numbers);
  readonly element = h('div', { class: 'sheet' }, this.#under, this.#box);
  readonly #manuscript: Manuscript;
  #lines = 1;

  constructor(manuscript: Manuscript) {
    this.#manuscript = manuscript;
    const box = this.#box;
    let typed = 0;
    box.addEventListener('input', (event) => {
      if (event.timeStamp - typed > PAUSE_MS || (event as InputEvent).inputType === 'insertFromPaste')
        manuscript.endRun();
      typed = event.timeStamp;
      manuscript.type(withPlainLines(box.value));
    });
    box.addEventListener('scroll', () => this.#align());
    // The key that brings the focus here also comes up here, and must not turn the map to wherever the caret lies.
    let pressedHere = false;
    for (const type of ['focus', 'keydown']) {
      box.addEventListener(type, () => {
        pressedHere = type === 'keydown';
      });
    }
    box.addEventListener('keyup', () => pressedHere && this.onCaret(this.caret));
    box.addEventListener('click', () => this.onCaret(this.caret));
    new ResizeObserver(() => this.#align()).observe(box);
  }

  get hasFocus(): boolean {
    return document.activeElement === this.#box;
  }

  get caret(): Spot {
    const above = this.#box.value.slice(0, this.#box.selectionStart).split('\n');
    return { line: above.length, column: [...(above.at(-1) ?? '')].length + 1 };
  }

  /** Replaces only what differs, so that the view stays put and an undo leaves the caret at its change. */
  refresh(anew: boolean): void {
    const box = this.#box;
    const [was, now] = [box.value, this.#manuscript.text];
    if (anew) {
      box.value = now;
      box.setSelectionRange(0, 0);
      box.scrollTo(0, 0);
    } else if (was !== now) {
      const shorter = Math.min(was.length, now.length);
      let [start, end] = [0, 0];
      while (start < shorter && was[start] === now[start]) start++;
      while (start + end < shorter && was.at(-1 - end) === now.at(-1 - end)) end++;
      box.setRangeText(now.slice(start, now.length - end), start, was.length - end, 'end');
    }
    this.#lines = now.split('\n').length;
    this.#align();
  }

  mark(findings: readonly Finding[]): void {
    const placed = findings.filter(({ line }) => line !== null).reverse();
    fill(this.#marks, ...placed.map((finding) => markAt(finding, finding.severity)));
  }

  /** Shows where the easel's cursor is written. */
  point(spot: Spot | null): void {
    fill(this.#pointer, spot?.line ? markAt(spot, 'pointed') : null);
  }

  /** Selects a character, or a whole line, and scrolls to it. */
  select({ line, column }: Spot, focus: boolean): void {
    if (line === null) return;
    const box = this.#box;
    const lines = box.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const chars = [...(lines[line - 1] ?? '')];
    const upTo = (count: number): number => start + chars.slice(0, count).join('').length;
    if (focus) box.focus();
    box.setSelectionRange(upTo((column ?? 1) - 1), upTo(column ?? chars.length));
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1);
    const across = ((column ?? 0) / longest) * box.scrollWidth - box.clientWidth / 2;
    box.scrollTo(across, line * this.#lineHeight() - box.clientHeight / 2);
  }

  /** Scrolls no farther than it takes to show some lines, or as many of the first as fit. */
  reveal(first: number, last = first): void {
    const box = this.#box;
    const height = this.#lineHeight();
    box.scrollTop = Math.min((first - 1) * height, Math.max(box.scrollTop, (last + 1) * height - box.clientHeight));
  }

  #lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.#box).lineHeight);
  }

  /** Only the lines in view are numbered, however long the text. */
  #align(): void {
    const { scrollTop, scrollLeft, clientHeight } = this.#box;
    const height = this.#lineHeight();
    if (clientHeight === 0) return;
    const first = Math.max(1, Math.floor(scrollTop / height));
    const length = Math.min(Math.ceil(clientHeight / height) + 2, this.#lines - first + 1);
    setText(this.#numbers, Array.from({ length }, (_, index) => first + index).join('\n'));
    this.#numbers.style.setProperty('--line', `${first}`);
    this.#under.style.setProperty('--down', `${scrollTop}px`);
    this.#under.style.setProperty('--across', `${scrollLeft}px`);
  }
}
