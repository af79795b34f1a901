// The journey map: a painted land that scrolls, with a button over each stop and a card for the selected one.
import { type Chapter, layOut, type Point, STOP_SIZE } from '../../art/campaign-map/layout.ts';
import { paintMap } from '../../art/campaign-map/paint-map.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { canvasBrush } from './canvas-brush.ts';
import { scrollByMouse } from './mouse-scrolling.ts';
import { StopButtons } from './stop-buttons.ts';
import { type MapStop, StopCard } from './stop-card.ts';
import './campaign-map.css';
import './stop-card.css';

/** The land is about this many art pixels across, but an art pixel is never so small that a stop is under 44 px. */
const BREADTH = 212;
const MIN_SCALE = 2;

function moveTo(element: HTMLElement, { x, y }: Point): HTMLElement {
  element.style.cssText = `--x:${Math.round(x)};--y:${Math.round(y)}`;
  return element;
}

export interface MapActions {
  play(stop: MapStop): void;
  showChapter(chapter: number): void;
  /** Null until the finale is won. */
  readonly showEnding: (() => void) | null;
}

function ribbon(words: string, title: string, run: () => void): HTMLElement {
  return h(
    'h3',
    {},
    button(h('span', {}, words), run, { class: 'ribbon', title, tabindex: -1, 'aria-haspopup': 'dialog' }),
  );
}

export function openMapDialog(
  chapters: readonly Chapter<MapStop>[],
  atlas: ImageBitmap,
  { play, showChapter, showEnding }: MapActions,
): void {
  const stops = chapters.flatMap((chapter) => chapter.stops);
  const canvas = h('canvas');
  const land = h('div', { class: 'map-land' }, canvas);
  const scroller = h('div', { class: 'map-scroller' }, land);
  const card = new StopCard(() => play(buttons.selected));
  const buttons = new StopButtons(stops, land, {
    play,
    show: (stop) => card.show(stop, chapters.find((chapter) => chapter.stops.includes(stop))?.name ?? ''),
  });
  scrollByMouse(scroller, canvas);
  // A press moves no focus. It stays on a stop, where the arrows work, and a click can tell a first tap from a second.
  for (const part of [land, card.element]) part.addEventListener('mousedown', (event) => event.preventDefault());

  const total = stops.reduce((sum, { stars }) => sum + stars, 0);
  const title = `The Long Road: ${total} of ${3 * stops.length} stars`;
  const dialog = openDialog(title, [scroller, card.element], 'campaign-map');
  const signs = chapters.map(({ name }, at) => ribbon(name, 'See this chapter’s card', () => showChapter(at)));
  const endSign = showEnding && ribbon('The End', 'Watch the ending again', showEnding);
  let drawnSize = '';

  function draw(): void {
    const size = `${dialog.element.clientWidth} ${dialog.element.clientHeight}`;
    if (size === drawnSize) return;
    const { clientWidth: width, clientHeight: height } = scroller;
    const upright = matchMedia('(orientation: portrait)').matches;
    const scale = Math.max(MIN_SCALE, Math.floor((upright ? width : height) / BREADTH));
    const floats = getComputedStyle(card.element).position === 'absolute';
    const layout = layOut(chapters, {
      width: Math.ceil(width / scale),
      height: Math.ceil(height / scale),
      upright,
      covered: floats ? Math.ceil((height - card.element.offsetTop) / scale) : 0,
    });
    Object.assign(canvas, { width: layout.width, height: layout.height });
    paintMap(canvasBrush(canvas, atlas), layout);
    land.style.cssText = `--px:${scale}px;--width:${layout.width};--height:${layout.height};--stop:${STOP_SIZE}`;
    for (const [at, { sign }] of layout.chapters.entries()) moveTo(signs[at] as HTMLElement, sign);
    const { x, y } = layout.mountain;
    if (endSign) moveTo(endSign, upright ? { x: x - 54, y: y + 10 } : { x: x + 58, y: y - 2 });
    for (const placed of layout.stops) moveTo(buttons.of(placed.stop), placed);
    if (!drawnSize) {
      // In the order of the road, which Tab, the arrows and a screen reader all follow.
      for (const [at, sign] of signs.entries())
        land.append(sign, ...layout.stops.filter(({ chapter }) => chapter === at).map(({ stop }) => buttons.of(stop)));
      if (endSign) land.append(endSign);
      buttons.focusSelected();
    }
    buttons.bringIntoView('instant');
    drawnSize = size;
  }

  draw();
  const resizing = new ResizeObserver(draw);
  resizing.observe(dialog.element);
  dialog.closed.addEventListener('abort', () => resizing.disconnect());
}
