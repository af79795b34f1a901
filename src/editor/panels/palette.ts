import { CHARS, type Char, PIECES } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';
import { capital } from '../../text/names.ts';
import { portrait } from '../../ui/dialogs/legend.ts';
import { button, fill, h } from '../../ui/kit/dom.ts';
import { type Brush, paints } from '../model/brush.ts';
import { editorIcon } from './icons.ts';

const SOLID_TIP = 'Nobody can pass it.';
/** The buttons come from the table of pieces. A new piece does not compile until it has a tip here. */
const TIPS: Readonly<Record<Char, string>> = {
  '.': 'Paint with it to erase.',
  '#': SOLID_TIP,
  b: SOLID_TIP,
  M: SOLID_TIP,
  T: SOLID_TIP,
  '~': SOLID_TIP,
  u: 'Stops monsters until it is crushed.',
  k: 'Opens one locked door.',
  d: 'Takes a key to open.',
  X: 'Place two: each leads to the other.',
  t: 'Leads to a random square.',
  v: 'A boulder, a warg or Gollum fills it.',
  p: 'Weight on every plate opens the gates.',
  g: 'Needs a plate in the same area.',
  o: 'The hero can push it.',
  f: 'A goal: stand beside it to win.',
  D: 'A goal: stand on it to win.',
  '>': 'A goal: stand on it to win.',
  H: 'The hero, who starts here.',
  '@': 'The hero, who starts here.',
  N: 'Lands on any empty square.',
  O: 'Wanders a step at a time.',
  W: 'Comes straight for the hero.',
  R: 'Hunts the hero while the Ring is on.',
  G: 'Mirrors the hero’s steps.',
};

/** Each tool that has a button, with its tip. */
const TOOLS = [
  ['fill', 'Fills a whole patch at once.'],
  ['box', 'Drag to outline a rectangle.'],
  ['block', 'Drag to fill a rectangle.'],
  ['select', 'Drag to select. Drag again to move it.'],
  ['link', 'Press a passage, then its new partner.'],
  ['scroll', 'Drag the map to move it.'],
] as const;

/** The pieces and the tools. They are one stop for Tab, and the arrows move among them. */
export class Palette {
  readonly #grid = h('div', { class: 'palette-buttons', role: 'toolbar', 'aria-label': 'Pieces' });
  readonly #tip = h('p', { class: 'palette-tip' });
  readonly element = h('div', { class: 'palette' }, this.#grid, this.#tip);
  readonly #brush: Brush;
  readonly #atlas: ImageBitmap;
  readonly #pieceButtons: Map<Char, HTMLElement>;
  readonly #toolButtons: HTMLElement[];
  #look: Look | null = null;

  constructor(brush: Brush, atlas: ImageBitmap) {
    this.#brush = brush;
    this.#atlas = atlas;
    this.#pieceButtons = new Map(
      CHARS.map((char) => {
        const name = capital(PIECES[char].name);
        return [char, button(null, () => brush.choose(char), { 'aria-label': name, title: name })];
      }),
    );
    this.#toolButtons = TOOLS.map(([tool]) =>
      button([editorIcon(tool), h('small', {}, capital(tool))], () =>
        brush.choose(brush.char, brush.tool === tool ? 'brush' : tool),
      ),
    );
    fill(this.#grid, ...this.#pieceButtons.values(), ...this.#toolButtons);
    this.#grid.style.setProperty('--buttons', `${this.#grid.children.length}`);
    // A canvas comes back blank after the browser has taken its memory. The event does not bubble.
    this.#grid.addEventListener('contextrestored', () => this.#drawPieces(), { capture: true });
    this.#grid.addEventListener('keydown', (event) => this.#onKey(event));
    this.refresh();
  }

  /** Draws the pieces in an area's look. */
  setLook(look: Look): void {
    if (look === this.#look) return;
    this.#look = look;
    this.#drawPieces();
  }

  #drawPieces(): void {
    const look = this.#look;
    if (!look) return;
    for (const [char, each] of this.#pieceButtons) {
      fill(each, portrait(this.#atlas, char, look), h('small', { class: 'piece-name' }, capital(PIECES[char].name)));
    }
  }

  refresh(): void {
    const { char, tool } = this.#brush;
    for (const [other, each] of this.#pieceButtons) {
      each.setAttribute('aria-pressed', String(other === char && paints(tool)));
      each.tabIndex = other === char ? 0 : -1;
    }
    for (const [index, each] of this.#toolButtons.entries()) {
      each.setAttribute('aria-pressed', String(TOOLS[index]?.[0] === tool));
      each.tabIndex = -1;
    }
    const tip = TOOLS.find(([each]) => each === tool)?.[1] ?? TIPS[char];
    if (!paints(tool)) fill(this.#tip, h('b', {}, capital(tool)), ` ${tip}`);
    else fill(this.#tip, h('b', {}, capital(PIECES[char].name), ' ', h('code', {}, char)), ` ${tip}`);
  }

  #onKey(event: KeyboardEvent): void {
    const buttons = [...this.#grid.children] as HTMLElement[];
    const perRow = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
  }
}
