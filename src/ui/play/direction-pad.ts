import { type Move, movesOf } from '../../engine/actions.ts';
import type { Game } from '../../game/game.ts';
import { listenToMoveButtons } from '../../input/move-buttons.ts';
import type { Repeater } from '../../input/repeater.ts';
import { capital } from '../../text/names.ts';
import { moveName } from '../../text/surroundings.ts';
import { byId, h, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';

const CLOCKWISE: readonly Move[] = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
const LAYOUT: readonly Move[] = ['nw', 'n', 'ne', 'w', 'wait', 'e', 'sw', 's', 'se'];

interface MoveButton {
  readonly move: Move;
  readonly element: HTMLElement;
}

/** The on-screen buttons that move the hero. With a keyboard each also shows its key. */
export class DirectionPad {
  readonly #buttons = LAYOUT.map((move) => {
    const eighths = CLOCKWISE.indexOf(move);
    const arrow = move === 'wait' ? icon('wait') : icon(eighths % 2 ? 'north-east' : 'north', eighths >> 1);
    const key = h('kbd', { 'aria-hidden': 'true' });
    const element = h(
      'button',
      { type: 'button', 'aria-label': capital(moveName(move)), style: `grid-area:${move}` },
      arrow,
      key,
    );
    return { move, element, key };
  });

  readonly #parent: HTMLElement;

  constructor(parent: HTMLElement, listen: (buttons: readonly MoveButton[]) => void) {
    this.#parent = parent;
    listen(this.#buttons);
    parent.append(...this.#buttons.map(({ element }) => element));
  }

  show({ quest, state }: Game, fatal: readonly Move[], keyOf: (move: Move) => string): void {
    const allowed = movesOf(quest);
    this.#parent.style.cssText = `--row:${state.hero.row};--col:${state.hero.col}`;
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
  return new DirectionPad(parent, (buttons) => {
    for (const { move, element } of buttons) element.addEventListener('click', () => press(move));
  });
}
