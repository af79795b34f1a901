// Seeded quests of the kinds that an author dashes off, with no care for whether they can be won.
import { Dice } from '../src/engine/dice.ts';
import { mustRead } from '../src/quest/read.ts';
import { solve } from '../src/solver/solve.ts';

/** A walled map that is being drawn on. Rows and columns count from 0. */
class Sketch {
  readonly #dice: Dice;
  #drawn = 0;
  readonly rows: number;
  readonly cols: number;
  readonly #cells: string[][];

  constructor(seed: string, least: number, most: number) {
    this.#dice = new Dice(seed);
    const [rows, cols] = [this.between(least, most), this.between(least, most)];
    const isEdge = (row: number, col: number): boolean => row % (rows - 1) === 0 || col % (cols - 1) === 0;
    this.#cells = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => (isEdge(row, col) ? '#' : '.')),
    );
    this.rows = rows;
    this.cols = cols;
  }

  between(least: number, most: number): number {
    return least + this.#dice.pick(this.#drawn++, most - least + 1);
  }

  oneOf(choices: string): string {
    return choices[this.between(0, choices.length - 1)] as string;
  }

  put(char: string, row: number, col: number): void {
    if (row > 0 && col > 0 && row < this.rows - 1 && col < this.cols - 1) (this.#cells[row] as string[])[col] = char;
  }

  /** Puts a piece on free ground, away from the start, and west of the column `before`. */
  scatter(char: string, before: number = this.cols - 1): void {
    for (;;) {
      const [row, col] = [this.between(1, this.rows - 2), this.between(1, before - 1)];
      if (this.#cells[row]?.[col] !== '.' || row + col <= 6) continue;
      this.put(char, row, col);
      return;
    }
  }

  /** A wall from north to south, with one piece in it. */
  divide(col: number, opening: string): void {
    for (let row = 1; row < this.rows - 1; row++) this.put('#', row, col);
    this.put(opening, this.between(1, this.rows - 2), col);
  }

  text(settings: readonly string[]): string {
    const switches = ['wait', 'omens'].map((name) => `${name}: ${this.between(0, 1) ? 'yes' : 'no'}`);
    return [...settings, ...switches, ...this.#cells.map((row) => row.join(''))].join('\n');
  }
}

function drawSketch(seed: string): string {
  const sketch = new Sketch(seed, 15, 30);
  const { rows, cols } = sketch;
  for (let walls = (rows * cols) / 45; walls > 0; walls--) {
    const [row, col, down] = [sketch.between(1, rows - 2), sketch.between(1, cols - 2), sketch.between(0, 1)];
    for (let along = sketch.between(1, 6); along >= 0; along--)
      sketch.put('#', row + along * down, col + along * (1 - down));
  }
  const doors = Number(sketch.oneOf('01112'));
  const dividers = Array.from({ length: doors }, (_, index) => Math.floor((cols * (index + 1)) / (doors + 1)));
  for (const col of dividers) sketch.divide(col, 'd');
  sketch.put(sketch.oneOf('H@'), 1, 1);
  sketch.put(sketch.oneOf('>Df'), rows - 2, cols - 2);
  for (const col of dividers) sketch.scatter('k', col);
  for (let bushes = (rows * cols) / 25; bushes > 0; bushes--) sketch.scatter('u');
  if (sketch.between(0, 3) === 0) sketch.scatter('t');
  for (let monsters = sketch.between(2, 6); monsters > 0; monsters--) sketch.scatter(sketch.oneOf('WWOON'));
  return sketch.text([]);
}

/**
 * From 15 x 15 to 30 x 30, with stray walls and bushes, up to two locked doors, and two to six monsters. A map that has
 * no win even without its monsters is too easy to judge, so it is drawn again.
 */
export function sketchedQuest(seed: string): string {
  for (let attempt = 0; ; attempt++) {
    const text = drawSketch(`${seed} ${attempt}`);
    if (solve(mustRead(text.replace(/[WON]/g, '.')), '1').result === 'winnable') return text;
  }
}

/** Open ground of 13 x 13, with the Ring, two monsters, a boulder, and a pit or a gate that must be passed. */
export function openRingQuest(seed: string): string {
  const sketch = new Sketch(seed, 15, 15);
  const [divider, opening] = [10, sketch.oneOf('vg')];
  sketch.divide(divider, opening);
  sketch.put('H', 1, 1);
  sketch.put('>', 13, 13);
  sketch.put('o', sketch.between(3, 11), sketch.between(3, 7));
  if (opening === 'g') sketch.scatter('p', divider - 1);
  sketch.scatter(sketch.oneOf('WWR'));
  sketch.scatter(sketch.oneOf('WORN'));
  return sketch.text([`ring: ${sketch.between(1, 2)}`]);
}
