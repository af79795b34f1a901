import { type Move, movesOf } from '../../engine/actions.ts';
import type { Square } from '../../engine/squares.ts';
import type { Game } from '../../game/game.ts';
import { listenToMoveButtons, type MoveButton } from '../../input/move-buttons.ts';
import type { Repeater } from '../../input/repeater.ts';
import { capital } from '../../text/names.ts';
import { moveName } from '../../text/surroundings.ts';
import { byId, h, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';

/** The Ring has a button of its own, in ring-button.ts. */
type PadMove = Exclude<Move, 'ring'>;

/** In reading order, each with its icon and that icon's quarter turns. */
const ICONS: Readonly<Record<PadMove, Parameters<typeof icon>>> = {
  nw: ['north-east', 3],
  n: ['north', 0],
  ne: ['north-east', 0],
  w: ['north', 3],
  wait: ['wait'],
  e: ['north', 1],
  sw: ['north-east', 2],
  s: ['north', 2],
  se: ['north-east', 1],
};

/** The on-screen buttons that move the hero. With a keyboard each also shows its key. */
export class DirectionPad {
  readonly #buttons = (Object.keys(ICONS) as PadMove[]).map((move) => {
    const key = h('kbd', { 'aria-hidden': 'true' });
    const element = h(
      'button',
      { type: 'button', 'aria-label': capital(moveName(move)), style: `grid-area:${move}` },
      icon(...ICONS[move]),
      key,
    );
    return { move, element, key };
  });

  readonly #place: ((hero: Square) => void) | undefined;

  constructor(parent: HTMLElement, listen: (buttons: readonly MoveButton[]) => void, place?: (hero: Square) => void) {
    this.#place = place;
    listen(this.#buttons);
    parent.append(...this.#buttons.map(({ element }) => element));
  }

  show({ quest, state }: Game, fatal: readonly Move[], keyOf: (move: Move) => string): void {
    const allowed = movesOf(quest);
    this.#place?.(state.hero);
    for (const { move, element, key } of this.#buttons) {
      element.toggleAttribute('hidden', !allowed.includes(move));
      element.classList.toggle('fatal', fatal.includes(move));
      if (fatal.includes(move)) element.title = 'This move ends in capture';
      else element.removeAttribute('title');
      setText(key, keyOf(move));
    }
  }
}

export function padInPanel(repeater: Repeater): DirectionPad {
  return new DirectionPad(byId('direction-pad'), (buttons) => listenToMoveButtons(buttons, repeater));
}

/** For a screen that shows no pad: the same buttons, unseen, on the squares that they step to. */
export function padRoundHero(overlay: HTMLElement, press: (move: Move) => void): DirectionPad {
  const parent = h('fieldset', { id: 'pad-round-hero', 'aria-label': 'Move' });
  overlay.append(parent);
  // A finger is left to the board, since it may begin a swipe. Any other press would count twice if the board heard it.
  parent.addEventListener('pointerdown', (event) => event.pointerType === 'touch' || event.stopPropagation());
  const listen = (buttons: readonly MoveButton[]): void => {
    for (const { move, element } of buttons) element.addEventListener('click', () => press(move));
  };
  return new DirectionPad(parent, listen, ({ row, col }) => {
    // Not custom properties, a change of which would have every button styled again.
    parent.style.translate = `calc(${col - 2} * var(--square)) calc(${row - 2} * var(--square))`;
  });
}
