import type { Square } from '../../engine/squares.ts';
import { fill, h } from '../kit/dom.ts';
import { RULER } from './fit.ts';

/** The text that lies over the board: row and column numbers, and labels on squares. */
export class Rulers {
  readonly #rows = h('div', { class: 'ruler rows' });
  readonly #cols = h('div', { class: 'ruler cols' });
  readonly #labels = h('div', { class: 'labels' });
  readonly #element = h('div', { class: 'rulers', 'aria-hidden': 'true' }, this.#labels, this.#rows, this.#cols);
  #hero: Square | null = null;
  #highlighted: (Element | undefined)[] = [];

  constructor(board: HTMLElement) {
    board.append(this.#element);
  }

  build({ rows, cols }: { rows: number; cols: number }, square: number): void {
    this.#element.style.cssText = `--square:${square}px;--ruler:${RULER}px`;
    for (const [ruler, length] of [
      [this.#rows, rows],
      [this.#cols, cols],
    ] as const) {
      if (ruler.childElementCount === length) continue;
      fill(ruler, ...Array.from({ length }, (_, index) => h('span', { class: index >= 99 && 'long' }, `${index + 1}`)));
    }
    if (this.#hero) this.highlight(this.#hero);
  }

  /** Follows the area's corner, but stays in view when that has scrolled away. */
  place(x: number, y: number): void {
    this.#rows.style.translate = `${Math.max(0, x - RULER)}px ${y}px`;
    this.#cols.style.translate = `${x}px ${Math.max(0, y - RULER)}px`;
    this.#labels.style.translate = `${x}px ${y}px`;
  }

  /** Highlights the hero's row and column. */
  highlight(hero: Square): void {
    this.#hero = hero;
    for (const number of this.#highlighted) number?.classList.remove('current');
    this.#highlighted = [this.#rows.children[hero.row - 1], this.#cols.children[hero.col - 1]];
    for (const number of this.#highlighted) number?.classList.add('current');
  }

  showLabels(labels: readonly { at: Square; text: string; best: boolean }[]): void {
    const label = ({ at, text, best }: (typeof labels)[number]): HTMLElement =>
      h('span', { class: best && 'best', style: `--row:${at.row};--col:${at.col}` }, text);
    fill(this.#labels, ...labels.map(label));
  }
}
