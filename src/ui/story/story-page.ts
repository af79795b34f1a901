// A picture with its words, as a chapter's card and the ending both show them.
import { fitPicture, type Picture } from '../../art/story/sheet.ts';
import type { Passage } from '../../text/story.ts';
import { type Child, fill, h } from '../kit/dom.ts';
import { loadAtlas } from '../kit/load-atlas.ts';
import { canvasSheet } from './canvas-sheet.ts';
import './story.css';

/** Readies a canvas for a box of CSS pixels, and gives the function that paints it at any time. */
export type Painter = (
  canvas: HTMLCanvasElement,
  atlas: ImageBitmap,
  box: { readonly width: number; readonly height: number },
) => (time: number) => void;

export interface Part extends Passage {
  /** A few words above the heading. */
  readonly label?: string;
  /** What comes after the lines. */
  readonly extra?: Child;
  readonly painter: Painter;
  /** How long the picture moves for, and the moment that stands for it with reduced motion. */
  readonly seconds: number;
  readonly stillAt: number;
}

export function painterOf(picture: Picture): Painter {
  return (canvas, atlas, { width, height }) => {
    const { scale, bounds } = fitPicture(width, height);
    const sheet = canvasSheet(canvas, atlas, bounds);
    canvas.style.width = `${canvas.width * scale}px`;
    return (time) => picture(sheet, time);
  };
}

/** A hidden tab gets no frames, and the story must wait for it. */
const LONGEST_FRAME_MS = 250;
/** Thirty frames a second, on a screen of sixty. */
const SHORTEST_FRAME_MS = 28;

export class StoryPage {
  readonly element: HTMLElement;
  readonly #picture = h('div', { class: 'story-picture', 'aria-hidden': 'true' });
  readonly #words = h('div', { class: 'story-words', 'aria-live': 'polite', 'aria-atomic': 'true' });
  #frame = 0;
  #showing: Part | null = null;

  constructor(...buttons: Child[]) {
    const text = h('div', { class: 'story-text' }, this.#words, h('div', { class: 'story-buttons' }, ...buttons));
    this.element = h('div', { class: 'story-page' }, this.#picture, text);
  }

  readonly #resizing = new ResizeObserver(() => this.#onResize());
  #onResize: () => void = () => {};

  /** `onEnd` is called when the picture has stopped moving, and so never with reduced motion. */
  show(part: Part, onEnd?: () => void): void {
    this.stop();
    this.#showing = part;
    // A frame late, since a screen reader announces only what changes in a live region that is already on the page.
    this.#frame = requestAnimationFrame(() => {
      const { label, heading, lines, extra } = part;
      const title = h('div', { class: 'story-title' }, label && h('p', {}, label), h('h2', {}, heading));
      fill(this.#picture);
      fill(this.#words, title, h('div', { class: 'story-lines' }, ...lines.map((line) => h('p', {}, line)), extra));
      // Without the atlas there are still the words, and the board reports the failure.
      loadAtlas().then(
        (atlas) => this.#showing === part && this.#play(part, atlas, onEnd),
        () => {},
      );
    });
  }

  stop(): void {
    this.#showing = null;
    cancelAnimationFrame(this.#frame);
    this.#resizing.disconnect();
  }

  #play({ painter, seconds, stillAt }: Part, atlas: ImageBitmap, onEnd?: () => void): void {
    const still = isMotionReduced();
    let [time, last] = [still ? stillAt : 0, performance.now()];
    let paint: ((time: number) => void) | undefined;
    // An observer also reports the size that it finds, which paints the first frame.
    this.#onResize = (): void => {
      const canvas = h('canvas');
      const { clientWidth, clientHeight } = this.#picture;
      paint = painter(canvas, atlas, { width: Math.max(clientWidth, 1), height: Math.max(clientHeight, 1) });
      paint(time);
      fill(this.#picture, canvas);
    };
    this.#resizing.observe(this.#picture);
    const onFrame = (now: number): void => {
      if (now - last >= SHORTEST_FRAME_MS) {
        time = Math.min(time + Math.min(now - last, LONGEST_FRAME_MS) / 1000, seconds);
        last = now;
        paint?.(time);
      }
      if (time < seconds) this.#frame = requestAnimationFrame(onFrame);
      else onEnd?.();
    };
    if (!still) this.#frame = requestAnimationFrame(onFrame);
  }
}

function isMotionReduced(): boolean {
  // The page says which it is only once the scenes have loaded.
  const { motion } = document.documentElement.dataset;
  return motion ? motion === 'reduced' : matchMedia('(prefers-reduced-motion: reduce)').matches;
}
