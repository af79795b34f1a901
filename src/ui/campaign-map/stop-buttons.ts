// The buttons over the map's stops, and which of them is selected, by keys, a gamepad, a mouse or a finger.
import { stageLabel } from '../../text/names.ts';
import { h } from '../kit/dom.ts';
import { MOVE_FOCUS } from '../kit/focus.ts';
import type { MapStop } from './stop-card.ts';

export interface StopHandlers {
  show(stop: MapStop): void;
  play(stop: MapStop): void;
}

/** How many stops each key goes on by. The road runs rightward, or upward. */
const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

export class StopButtons {
  selected: MapStop;
  readonly #buttons = new Map<MapStop, HTMLButtonElement>();
  readonly #land: HTMLElement;
  readonly #handlers: StopHandlers;
  /** The map must not slide away from under a pointer, so only keys and the gamepad scroll it. */
  #pointing = false;

  /** The buttons are to be put in `land`, in the order of the road. */
  constructor(stops: readonly MapStop[], land: HTMLElement, handlers: StopHandlers) {
    this.#land = land;
    this.#handlers = handlers;
    this.selected = stops.find(({ current }) => current) ?? (stops[0] as MapStop);
    handlers.show(this.selected);

    let byFinger = false;
    land.addEventListener('pointerdown', ({ pointerType }) => {
      byFinger = pointerType !== 'mouse';
    });
    land.addEventListener('keydown', (event) => this.#onKey(event));
    // A gamepad's up and down follow the road, however it winds. Its left and right also reach the ribbons.
    land.addEventListener(MOVE_FOCUS, (event) => {
      const { detail } = event as CustomEvent<string>;
      if (detail === 'n' || detail === 's') this.#goOn(event, detail === 'n' ? 1 : -1);
    });
    for (const stop of stops) {
      const button = this.#createButton(stop);
      // Not `pointerenter`, which also fires when the map opens or scrolls under a mouse at rest.
      button.addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && this.#pointAt(stop));

      button.addEventListener('focus', () => this.#select(stop));
      button.addEventListener('click', ({ detail }) => {
        // A key's click has no detail.
        if (byFinger && detail > 0 && stop !== this.selected) this.#pointAt(stop);
        else handlers.play(stop);
      });
    }
  }

  of(stop: MapStop): HTMLButtonElement {
    return this.#buttons.get(stop) as HTMLButtonElement;
  }

  focusSelected(): void {
    this.#pointAt(this.selected);
  }

  bringIntoView(behavior: ScrollBehavior): void {
    this.of(this.selected).scrollIntoView({ block: 'center', inline: 'center', behavior });
  }

  #createButton(stop: MapStop): HTMLButtonElement {
    const { number, title, stars, current } = stop;
    const attributes = {
      type: 'button',
      class: 'stop',
      'aria-label': `${stageLabel(stop)}: ${title}, ${stars} of 3 stars${stop.withoutRing ? ', won without the Ring' : ''}`,
      'aria-describedby': 'stop-goal',
      'aria-current': current && 'step',
    };
    const button = h('button', attributes, !current && `${number ?? '+'}`);
    this.#buttons.set(stop, button);
    return button;
  }

  #inOrder(): HTMLButtonElement[] {
    return [...this.#land.querySelectorAll<HTMLButtonElement>('.stop')];
  }

  #pointAt(stop: MapStop): void {
    this.#pointing = true;
    this.of(stop).focus({ preventScroll: true });
    this.#pointing = false;
  }

  #select(stop: MapStop): void {
    this.selected = stop;
    this.#handlers.show(stop);
    const buttons = this.#inOrder();
    const index = buttons.indexOf(this.of(stop));
    for (const [at, button] of buttons.entries()) {
      button.classList.toggle('selected', at === index);
      // So that the focus comes back to the road beside the selected stop, and not at its start.
      button.tabIndex = Math.abs(at - index) > 1 ? -1 : 0;
    }
    // A ribbon can be reached from the stop that it stands before, and the last ribbon from the stop that it follows.
    for (const ribbon of this.#land.querySelectorAll<HTMLElement>('.ribbon')) {
      const { nextElementSibling, previousElementSibling } = ribbon.parentElement as HTMLElement;
      ribbon.tabIndex = (nextElementSibling ?? previousElementSibling) === this.of(stop) ? 0 : -1;
    }
    if (!this.#pointing)
      this.bringIntoView(document.documentElement.dataset.motion === 'reduced' ? 'instant' : 'smooth');
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step && !event.ctrlKey && !event.metaKey && !event.altKey) this.#goOn(event, step);
  }

  #goOn(event: Event, step: number): void {
    event.preventDefault();
    const buttons = this.#inOrder();
    const index = buttons.indexOf(this.of(this.selected)) + step;
    buttons[Math.min(Math.max(index, 0), buttons.length - 1)]?.focus({ preventScroll: true });
  }
}
