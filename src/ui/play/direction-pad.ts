import { type Move, movesOf } from '../../engine/actions.ts';
import { fatalMoves } from '../../engine/danger.ts';
import type { Game } from '../../game/game.ts';
import { listenToMoveButtons } from '../../input/move-buttons.ts';
import type { Repeater } from '../../input/repeater.ts';
import { capital } from '../../text/names.ts';
import { moveName } from '../../text/surroundings.ts';
import { byId, h, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';

const CLOCKWISE: readonly Move[] = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
const LAYOUT: readonly Move[] = ['nw', 'n', 'ne', 'w', 'wait', 'e', 'sw', 's', 'se'];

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

  constructor(repeater: Repeater) {
    listenToMoveButtons(this.#buttons, repeater);
    byId('direction-pad').append(...this.#buttons.map(({ element }) => element));
  }

  show({ quest, state }: Game, keyOf: (move: Move) => string): void {
    const [allowed, fatal] = [movesOf(quest), fatalMoves(quest, state)];
    for (const { move, element, key } of this.#buttons) {
      element.toggleAttribute('hidden', !allowed.includes(move));
      element.classList.toggle('fatal', fatal.includes(move));
      if (fatal.includes(move)) element.title = 'This move ends in capture';
      else element.removeAttribute('title');
      setText(key, keyOf(move));
    }
  }
}
