import type { Move } from '../../engine/actions.ts';
import type { Ring } from '../../engine/state.ts';
import type { Game } from '../../game/game.ts';
import { listenToMoveButtons } from '../../input/move-buttons.ts';
import type { Repeater } from '../../input/repeater.ts';
import { capital, count, moveWords, sentences } from '../../text/names.ts';
import { tellRingCount, tellRingUses, UNSEEN_TURNS } from '../../text/ring.ts';
import { byId, fill, h, setText } from '../kit/dom.ts';
import { ringIcon } from '../kit/icons.ts';

/** The button's heading in each of the Ring's phases, where it is narrow and where it is wide. */
const HEADINGS = {
  ready: ['Ring', 'Put on the Ring'],
  on: ['On', 'Unseen'],
  last: ['Last turn', 'Last unseen turn'],
  spent: ['Ring', 'The Ring is spent'],
} as const;

function phaseOf({ uses, turns }: Ring): keyof typeof HEADINGS {
  if (turns > 0) return turns === 1 ? 'last' : 'on';
  return uses > 0 ? 'ready' : 'spent';
}

/** Puts on the Ring, and shows its uses and its count. It stays pressable when it would be refused, to say why. */
export class RingButton {
  readonly #element = byId('ring-button');
  readonly #count = h('b');
  readonly #narrow = h('span', { class: 'narrow' });
  readonly #wide = h('span', { class: 'wide' });
  readonly #uses = h('span');
  readonly #pips = Array.from({ length: UNSEEN_TURNS }, () => h('i'));
  readonly #key = h('kbd');
  readonly #description = h('span', { id: 'ring-description', hidden: true });

  constructor(repeater: Repeater) {
    const picture = h('span', { class: 'ring-picture' }, ringIcon(), this.#count);
    const uses = h('small', {}, this.#uses, h('span', { class: 'wide' }, ' left'));
    const words = h('span', { class: 'ring-words' }, this.#narrow, this.#wide, uses);
    const face = [picture, words, h('span', { class: 'ring-pips' }, ...this.#pips), this.#key];
    for (const part of face) part.setAttribute('aria-hidden', 'true');
    fill(this.#element, ...face, this.#description);
    this.#element.setAttribute('aria-label', capital(moveWords('ring').command));
    this.#element.setAttribute('aria-describedby', this.#description.id);
    listenToMoveButtons([{ move: 'ring', element: this.#element }], repeater);
  }

  show({ quest, state }: Game, fatal: readonly Move[], keyOf: (move: Move) => string): void {
    const element = this.#element;
    element.hidden = quest.ring === 0;
    if (element.hidden) return;
    const { uses, turns } = state.ring;
    const phase = phaseOf(state.ring);
    const isFatal = fatal.includes('ring');
    element.dataset.phase = phase;
    element.classList.toggle('fatal', isFatal);
    setText(this.#count, turns > 0 ? `${turns}` : '');
    setText(this.#narrow, HEADINGS[phase][0]);
    setText(this.#wide, HEADINGS[phase][1]);
    setText(this.#uses, count(uses, 'use'));
    for (const [index, pip] of this.#pips.entries()) pip.classList.toggle('lit', index < turns);
    setText(this.#key, keyOf('ring') || 'no key');
    setText(
      this.#description,
      sentences(tellRingCount(state), tellRingUses(quest, state), isFatal && 'This move ends in capture.'),
    );
  }
}
