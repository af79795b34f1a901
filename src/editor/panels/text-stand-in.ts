import { fill, h, setText } from '../../ui/kit/dom.ts';

/**
 * Takes a text box's place on the screen, and looks and scrolls like it. A text box lays out all its lines at each change,
 * which takes a tenth of a second for the largest quest. This lays out only those in view.
 * It must come just before the text box, which the stylesheet then hides.
 */
export class TextStandIn {
  readonly #page = h('pre');
  readonly element = h('div', { class: 'text-stand-in', hidden: true, inert: true }, this.#page);
  readonly #textarea: HTMLTextAreaElement;
  #lines: readonly string[] = [];

  constructor(textarea: HTMLTextAreaElement) {
    this.#textarea = textarea;
  }

  get isShown(): boolean {
    return !this.element.hidden;
  }

  show(lines: readonly string[]): void {
    this.#lines = lines;
    this.#page.style.setProperty('--lines', `${lines.length}`);
    this.#page.style.setProperty('--columns', `${lines.reduce((most, { length }) => Math.max(most, length), 0)}`);
    // A text box that is off the screen lays out nothing, and cannot say where it is scrolled to.
    if (!this.isShown && this.#textarea.clientHeight > 0) this.#handOver(this.#textarea, this.element);
  }

  hide(): void {
    if (this.isShown) this.#handOver(this.element, this.#textarea);
    this.#lines = [];
  }

  /** `first` counts from 1. */
  showLines(first: number, count: number): void {
    this.#page.style.setProperty('--line', `${first}`);
    const lines = this.#lines.slice(first - 1, first - 1 + count);
    // Each line has its own element, so that a change lays out only that one.
    if (this.#page.children.length !== lines.length) fill(this.#page, ...lines.map(() => h('div')));
    for (const [index, line] of lines.entries()) setText(this.#page.children[index] as Element, line);
  }

  #handOver(from: HTMLElement, to: HTMLElement): void {
    const { scrollLeft, scrollTop } = from;
    this.element.hidden = from === this.element;
    to.scrollTo(scrollLeft, scrollTop);
  }
}
