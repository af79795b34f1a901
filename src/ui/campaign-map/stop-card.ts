import type { PlayedStop } from '../../art/campaign-map/paint-stops.ts';
import { stageLabel } from '../../text/names.ts';
import { button, fill, h } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { stars, withoutRingMark } from '../kit/stars.ts';

/** A stage, as the map shows it. */
export interface MapStop extends PlayedStop {
  /** Null on a side path. */
  readonly number: number | null;
  /** Whether it has been won without the Ring. Null if that earns no mark here. */
  readonly withoutRing: boolean | null;
  readonly title: string;
  readonly par: number;
  /** The most turns that earn three stars. */
  readonly threeStars: number;
}

/** Tells of the selected stop. */
export class StopCard {
  readonly element: HTMLElement;
  readonly #words = h('div', { class: 'stop-words' });

  constructor(play: () => void) {
    // Keys and a gamepad press the stop itself. On their way to this button they would select every other stop.
    const playButton = button([icon('play'), 'Play'], play, { class: 'primary', tabindex: -1 });
    this.element = h('div', { class: 'stop-card panel' }, this.#words, playButton);
  }

  show(stop: MapStop, chapter: string): void {
    fill(
      this.#words,
      h('p', { class: 'stop-place' }, `${stageLabel(stop)} · ${chapter}`),
      h('p', { class: 'stop-title' }, stop.title),
      h('p', { class: 'stop-score' }, stars(stop.stars), `Par ${stop.par}`),
      stop.withoutRing !== null && h('p', { class: 'stop-goal' }, withoutRingMark(stop.withoutRing)),
      h('p', { class: 'stop-goal', id: 'stop-goal' }, `Three stars: ${stop.threeStars} turns or fewer, with no hint.`),
    );
  }
}
