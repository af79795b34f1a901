import { CHARS, type Char, PIECES } from '../engine/pieces.ts';
import type { Look } from '../engine/quest.ts';
import { capital } from '../text/names.ts';
import { portrait } from '../ui/dialogs/legend.ts';
import { button, fill, h } from '../ui/kit/dom.ts';
import type { Brush } from './brush.ts';
import { glyph } from './glyphs.ts';

const SOLID = 'Nobody can pass it.';
const TIPS: Readonly<Record<Char, string>> = {
  '.': 'Paint with it to erase.',
  '#': SOLID,
  b: SOLID,
  M: SOLID,
  T: SOLID,
  '~': SOLID,
  u: 'Stops monsters until it is crushed.',
  k: 'Opens one locked door.',
  d: 'Takes a key to open.',
  X: 'Place two: each leads to the other.',
  t: 'Leads to a random square.',
  f: 'A goal: stand beside it to win.',
  D: 'A goal: stand on it to win.',
  '>': 'A goal: stand on it to win.',
  H: 'The hero, who starts here.',
  '@': 'The hero, who starts here.',
  N: 'Lands on any empty square.',
  O: 'Wanders a step at a time.',
  W: 'Comes straight for the hero.',
};

const TOOLS = [
  ['fill', 'Fill'],
  ['scroll', 'Scroll'],
] as const;

/** The pieces and the two tools. They are one stop for Tab, and the arrows move among them. */
export class Palette {
  readonly #grid = h('div', { class: 'pieces', role: 'toolbar', 'aria-label': 'Pieces' });
  readonly #caption = h('p', { class: 'tip' });
  readonly element = h('div', { class: 'palette' }, this.#grid, this.#caption);
  readonly #brush: Brush;
  readonly #atlas: HTMLImageElement;
  readonly #pieces: Map<Char, HTMLElement>;
  readonly #tools: HTMLElement[];
  #look: Look | null = null;

  constructor(brush: Brush, atlas: HTMLImageElement) {
    this.#brush = brush;
    this.#atlas = atlas;
    this.#pieces = new Map(
      CHARS.map((char) => {
        const name = capital(PIECES[char].name);
        return [char, button(null, () => brush.choose(char), { 'aria-label': name, title: name })];
      }),
    );
    this.#tools = TOOLS.map(([tool, name]) =>
      button([glyph(tool), h('small', {}, name)], () => brush.choose(brush.char, brush.tool === tool ? 'brush' : tool)),
    );
    fill(this.#grid, ...this.#pieces.values(), ...this.#tools);
    this.#grid.addEventListener('keydown', (event) => this.#onKey(event));
    this.refresh();
  }

  /** Shows the pieces as the area would. */
  autotile(look: Look): void {
    if (look === this.#look) return;
    this.#look = look;
    for (const [char, each] of this.#pieces) {
      fill(each, portrait(this.#atlas, char, look), h('small', { class: 'name' }, capital(PIECES[char].name)));
    }
  }

  refresh(): void {
    const { char, tool } = this.#brush;
    for (const [other, each] of this.#pieces) {
      each.setAttribute('aria-pressed', String(other === char && tool !== 'scroll'));
      each.tabIndex = other === char ? 0 : -1;
    }
    for (const [index, each] of this.#tools.entries()) {
      each.setAttribute('aria-pressed', String(TOOLS[index]?.[0] === tool));
      each.tabIndex = -1;
    }
    const tip = tool === 'fill' ? 'Fills a whole patch at once.' : TIPS[char];
    if (tool === 'scroll') fill(this.#caption, h('b', {}, 'Scroll'), ' Drag the map to move it.');
    else fill(this.#caption, h('b', {}, capital(PIECES[char].name), ' ', h('code', {}, char)), ` ${tip}`);
  }

  #onKey(event: KeyboardEvent): void {
    const all = [...this.#grid.children] as HTMLElement[];
    const across = all.filter(({ offsetTop }) => offsetTop === all[0]?.offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
  }
}
