// The part of the ending in which the hero walks the journey map back to the Shire, while the totals mount up.
import { actorFrame } from '../../art/actors.ts';
import { centre, stand } from '../../art/campaign-map/brush.ts';
import { type Layout, layOut, type Point, placeOf } from '../../art/campaign-map/layout.ts';
import { paintMap } from '../../art/campaign-map/paint-map.ts';
import type { FrameName } from '../../art/frames.ts';
import { PALETTE } from '../../art/palette.ts';
import { progress } from '../../art/story/sheet.ts';
import { STAGES, type Stage } from '../../quest/campaign.ts';
import { CHAPTERS } from '../../quest/chapters.ts';
import { starsWon } from '../../session/campaign-progress.ts';
import { MOST, type Totals, totalsOf } from '../../session/story.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { ROAD_HOME } from '../../text/story.ts';
import { canvasBrush } from '../campaign-map/canvas-brush.ts';
import { h, setText, visuallyHidden } from '../kit/dom.ts';
import type { Painter, Part } from './story-page.ts';

/** In seconds: the walk, and then the sight of the whole road. */
const WALK = 26;
const OVERVIEW = 6;
/** The land is at least this many art pixels across. */
const BREADTH = 170;
const LABELS: Readonly<Record<keyof Totals, string>> = {
  stages: 'Stages won',
  stars: 'Stars',
  withoutRing: 'Without the Ring',
  turns: 'Fewest turns, in all',
};

/** The list of totals, and the function that shows those of some stages in it. A screen reader hears only the last. */
function totalsList(store: LocalStore): [HTMLElement, (stages: readonly Stage[]) => void] {
  const tell = (totals: Totals, name: keyof Totals): string =>
    name === 'turns' ? `${totals.turns}` : `${totals[name]} of ${MOST[name]}`;
  const all = totalsOf(store, STAGES);
  const figures = (Object.keys(LABELS) as (keyof Totals)[]).map((name) => ({
    name,
    figure: h('span', { 'aria-hidden': 'true', 'aria-live': 'off' }),
  }));
  const rows = figures.map(({ name, figure }) =>
    h('div', {}, h('dt', {}, LABELS[name]), h('dd', {}, figure, visuallyHidden(tell(all, name)))),
  );
  let shown = -1;
  const show = (stages: readonly Stage[]): void => {
    if (stages.length === shown) return;
    shown = stages.length;
    const totals = totalsOf(store, stages);
    for (const { name, figure } of figures) setText(figure, tell(totals, name));
  };
  show(STAGES);
  return [h('dl', { class: 'story-totals' }, ...rows), show];
}

/** Shows all of a long map at once, cut into strips that lie side by side. */
function paintFolded(canvas: HTMLCanvasElement, map: HTMLCanvasElement, { upright }: Layout, shape: number): void {
  const [length, breadth] = upright ? [map.height, map.width] : [map.width, map.height];
  const strips = Math.max(1, Math.round(Math.sqrt(length / breadth / (upright ? 1 / shape : shape))));
  const [each, pitch] = [Math.ceil(length / strips), breadth + 4];
  Object.assign(canvas, upright ? { width: strips * pitch, height: each } : { width: each, height: strips * pitch });
  canvas.className = 'folded';
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (let strip = 0; strip < strips; strip++) {
    if (upright) context.drawImage(map, strip * pitch, (strip + 1) * each - length);
    else context.drawImage(map, -strip * each, strip * pitch);
  }
}

/** The map's ribbons are HTML, which cannot be folded with it, so here they are painted. */
function paintNames(map: HTMLCanvasElement, { chapters }: Layout): void {
  const context = map.getContext('2d') as CanvasRenderingContext2D;
  context.font = '8px Lantern';
  for (const [at, { sign }] of chapters.entries()) {
    const name = CHAPTERS[at]?.name ?? '';
    const width = Math.round(context.measureText(name).width);
    const [left, top] = [Math.round(sign.x - width / 2), Math.round(sign.y) - 7];
    context.fillStyle = PALETTE.umber;
    context.fillRect(left - 6, top, width + 11, 15);
    context.fillStyle = PALETTE.parchment;
    context.fillRect(left - 5, top + 1, width + 9, 13);
    context.fillStyle = PALETTE.umber;
    context.fillText(name, left, top + 11);
  }
}

export function roadHome(store: LocalStore): Part {
  const [list, showTotals] = totalsList(store);
  const stops = STAGES.map((stage) => ({ ...stage, stars: starsWon(store, stage), current: false }));
  const chapters = CHAPTERS.map((chapter, at) => ({ ...chapter, stops: stops.filter((stop) => stop.chapter === at) }));

  const painter: Painter = (canvas, atlas, box) => {
    const upright = box.height > box.width;
    const scale = Math.max(2, Math.floor(Math.min(box.width, box.height) / BREADTH));
    const [width, height] = [Math.ceil(box.width / scale), Math.ceil(box.height / scale)];
    const layout = layOut(chapters, { width, height, upright, covered: 0 });
    const map = h('canvas', { width: layout.width, height: layout.height });
    paintMap(canvasBrush(map, atlas), layout, 'after');
    paintNames(map, layout);
    // The road begins off the edge of the land, and the hero stops short of that, at the door.
    const way = layout.stops
      .flatMap(({ stop, road }) => (stop.parent === undefined ? road : []))
      .slice(30)
      .reverse();
    Object.assign(canvas, { width, height });
    canvas.style.width = `${width * scale}px`;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const brush = canvasBrush(canvas, atlas);

    return (time) => {
      if (time >= WALK) {
        showTotals(STAGES);
        if (!canvas.className) paintFolded(canvas, map, layout, box.width / box.height);
        return;
      }
      const walked = progress(time, 1, WALK - 1);
      const step = Math.round(walked * (way.length - 1));
      const hero = way[step] as Point;
      // The view glides evenly, although the road winds.
      const near = way.slice(Math.max(step - 150, 0), step + 150);
      const mean = (axis: 'x' | 'y'): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
      const left = Math.round(Math.min(Math.max(mean('x') - width / 2, 0), layout.width - width));
      const top = Math.round(Math.min(Math.max(mean('y') - height / 2 - 30, 0), layout.height - height));
      context.drawImage(map, -left, -top);
      const behind = (point: Point): number => placeOf(layout, point).along - placeOf(layout, hero).along;
      const passed = layout.stops.filter((stop) => behind(stop) >= 0);
      showTotals(passed.map(({ stop }) => stop));
      for (const { x, y } of passed.filter((each) => each.stop.stars > 0 && behind(each) < 48 && walked > 0)) {
        const frame = `sparkle-${Math.floor(behind({ x, y }) / 12)}` as FrameName;
        for (const side of [-9, 0, 9]) centre(brush, frame, x - left + side, y - top - 16 + Math.abs(side));
      }
      const pose = walked === 1 ? 'cheer' : walked > 0 ? 'step' : 'idle';
      centre(brush, 'glow-torch', hero.x - left, hero.y - top - 4);
      stand(brush, actorFrame('H', pose, Math.floor(time * 9), false), hero.x - left, hero.y - top + 3, true);
    };
  };
  return { ...ROAD_HOME, extra: list, painter, seconds: WALK + OVERVIEW, stillAt: WALK };
}
