import type { Square } from '../../engine/squares.ts';
import type { Point } from '../../game/page.ts';
import { playsAsClassic } from '../../quest/classics.ts';
import type { App } from '../../session/app.ts';
import { fill, h } from '../kit/dom.ts';
import { type AreaSize, type Size, SQUARE } from './fit.ts';
import { labelCenters, labelSize, numberLength, showsNumber, typeSize } from './ruler-layout.ts';

interface Label {
  readonly at: Square;
  readonly text: string;
  readonly best: boolean;
}

export function wantsRulers({ session: { game }, settings }: App): boolean {
  return settings.now.rulers === 'always' || (game !== null && playsAsClassic(game));
}

/** The text that lies over the board: row and column numbers, and labels on the squares round the hero. */
export class Rulers {
  readonly #rows = h('div', { class: 'ruler rows' });
  readonly #cols = h('div', { class: 'ruler cols' });
  readonly #corner = h('div', { class: 'ruler corner' });
  readonly #labels = h('div', { class: 'labels' });
  readonly #element = h(
    'div',
    { class: 'rulers', 'aria-hidden': 'true' },
    this.#rows,
    this.#cols,
    this.#corner,
    this.#labels,
  );
  #area: AreaSize = { rows: 0, cols: 0 };
  #square = SQUARE;
  #room: Size = { width: 0, height: 0 };
  #boardWidth = 0;
  /** The area's top left corner, from the board's. */
  #areaCorner: Point = { x: 0, y: 0 };
  #hero: Square = { row: 1, col: 1 };
  #shownLabels: readonly Label[] = [];

  constructor(board: HTMLElement) {
    board.append(this.#element);
  }

  /** `room` is what the numbers may take of the board. With none they are hidden, and only the labels show. */
  build(area: AreaSize, square: number, room: Size, boardWidth: number): void {
    [this.#area, this.#square, this.#room, this.#boardWidth] = [area, square, room, boardWidth];
    const label = labelSize(square);
    this.#element.style.cssText = Object.entries({
      square,
      'ruler-width': room.width,
      'ruler-height': room.height,
      'ruler-type': typeSize(square),
      'label-type': label.type,
      'label-width': label.width,
    })
      .map(([name, length]) => `--${name}:${length}px`)
      .join(';');
    for (const [ruler, length] of [
      [this.#rows, area.rows],
      [this.#cols, area.cols],
    ] as const) {
      ruler.hidden = room.width === 0;
      if (ruler.childElementCount === length) continue;
      fill(ruler, ...Array.from({ length }, (_, index) => h('span', {}, `${index + 1}`)));
    }
    this.highlight(this.#hero);
  }

  /** Follows the area's corner, but stays in view when that has scrolled away. */
  place(x: number, y: number): void {
    this.#areaCorner = { x, y };
    if (this.#shownLabels.length > 0) this.showLabels(this.#shownLabels);
    if (this.#room.width === 0) return;
    const [left, top] = [Math.max(0, x - this.#room.width), Math.max(0, y - this.#room.height)];
    this.#rows.style.translate = `${left}px ${y}px`;
    this.#cols.style.translate = `${x}px ${top}px`;
    this.#corner.style.translate = `${left}px ${top}px`;
  }

  /** Highlights the hero's row and column, and leaves out the numbers that there is no room for. */
  highlight(hero: Square): void {
    this.#hero = hero;
    if (this.#room.width === 0) return;
    for (const [name, ruler, heroAt] of [
      ['rows', this.#rows, hero.row],
      ['cols', this.#cols, hero.col],
    ] as const) {
      const length = numberLength(name, this.#area[name], this.#square);
      [...ruler.children].forEach(({ classList }, index) => {
        classList.toggle('current', index + 1 === heroAt);
        classList.toggle('skipped', !showsNumber(index + 1, heroAt, this.#square, length));
      });
    }
  }

  showLabels(labels: readonly Label[]): void {
    this.#shownLabels = labels;
    const offsets = labels.map(({ at }) => at.col - this.#hero.col);
    const heroX = this.#areaCorner.x + (this.#hero.col - 0.5) * this.#square;
    const centers = labelCenters(offsets, heroX, this.#boardWidth, this.#square);
    const element = ({ at, text, best }: Label, index: number): HTMLElement =>
      h('span', { class: best && 'best', style: `left:${centers[index]}px;top:${at.row * this.#square}px` }, text);
    if (labels.length > 0) this.#labels.style.translate = `0 ${this.#areaCorner.y}px`;
    fill(this.#labels, ...labels.map(element));
  }
}
