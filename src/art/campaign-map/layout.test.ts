import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STAGES } from '../../quest/campaign.ts';
import { CHAPTERS } from '../../quest/chapters.ts';
import { layOut, placeOf, SIGN_HEIGHT, STOP_SIZE } from './layout.ts';
import { LONG_CAMPAIGN, VIEWS } from './testing.ts';

const CAMPAIGN = CHAPTERS.map((chapter, at) => ({ ...chapter, stops: STAGES.filter((stage) => stage.chapter === at) }));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pairsOf = (list) => list.flatMap((first, at) => list.slice(at + 1).map((second) => [first, second]));

/** Everything that is wrong with a layout, in words. */
function faultsOf(chapters, view) {
  const layout = layOut(chapters, view);
  const faults = [];
  const given = chapters.flatMap(({ stops }) => stops);
  const main = given.filter(({ parent }) => !parent);
  const placed = (id) => layout.stops.find(({ stop }) => stop.id === id);
  const before = ({ stop }) => placed(stop.parent ?? main[main.indexOf(stop) - 1]?.id);
  if (layout.stops.length !== given.length) faults.push('a stop is missing');

  for (const each of layout.stops) {
    const { x, y, road, stop } = each;
    const half = STOP_SIZE / 2;
    const bottom = layout.height - (view.upright ? 0 : view.covered);
    if (x < half || x > layout.width - half || y < layout.horizon + half || y > bottom - half)
      faults.push(`${stop.id} is out of sight`);
    if (distance(road[0], before(each) ?? layout.chapters[0].entrance) > 0.01 || distance(road.at(-1), each) > 0.01)
      faults.push(`the road to ${stop.id} joins the wrong places`);
    if (road.some((point, at) => at > 0 && distance(point, road[at - 1]) > 1.5))
      faults.push(`the road to ${stop.id} has a gap`);
    for (const { sign } of layout.chapters) {
      if (Math.abs(sign.x - x) < sign.width / 2 + half && Math.abs(sign.y - y) < SIGN_HEIGHT / 2 + half)
        faults.push(`${stop.id} is under a chapter's name`);
    }
  }

  for (const [a, b] of pairsOf(layout.stops)) {
    const names = `${a.stop.id} and ${b.stop.id}`;
    if (placeOf(layout, b).along - placeOf(layout, a).along < STOP_SIZE)
      faults.push(`${names} overlap, or are out of order`);
    if (placeOf(layout, b.road[0]).along - placeOf(layout, a).along > 2 * STOP_SIZE) continue;
    for (const [one, other] of [
      [a, b],
      [b, a],
    ]) {
      if (before(other) !== one && other.road.some((point) => distance(point, one) < 18))
        faults.push(`the road to ${other.stop.id} seems to join ${one.stop.id}`);
    }
    // Two roads may meet only at a stop that they share.
    const shared = [a, before(a)].find((end) => end && end === before(b));
    const open = ({ road }) => road.filter((point, at) => at % 4 === 0 && !(shared && distance(point, shared) < 16));
    const other = open(b);
    if (open(a).some((point) => other.some((next) => distance(point, next) < 9)))
      faults.push(`the roads to ${names} touch`);
  }
  return faults;
}

describe.each(Object.entries(VIEWS))('on %s', (_, view) => {
  test('the campaign has no fault', () => expect(faultsOf(CAMPAIGN, view)).toEqual([]));
  test('54 stops with side paths have no fault', () => expect(faultsOf(LONG_CAMPAIGN, view)).toEqual([]));

  test('even one stop has a land that fills the view, and scrolls only one way', () => {
    const { width, height } = layOut([{ name: 'Home', look: 'shire', stops: [{ id: 'only' }] }], view);
    expect(view.upright ? width : height).toBe(view.upright ? view.width : view.height);
    expect(view.upright ? height : width).toBeGreaterThanOrEqual(view.upright ? view.height : view.width);
  });
});

test('side paths of any length may leave any stop', () => {
  const pathLengths = fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 2 });
  const shapes = fc.array(fc.array(pathLengths, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 });
  const stopsOf = (id, lengths) => [
    { id },
    ...lengths.flatMap((length, path) =>
      Array.from({ length }, (_, at) => ({ id: `${id}/${path}/${at}`, parent: at ? `${id}/${path}/${at - 1}` : id })),
    ),
  ];
  fc.assert(
    fc.property(shapes, fc.constantFrom(...Object.values(VIEWS)), (shape, view) => {
      const chapters = shape.map((stops, chapter) => ({
        name: 'The Moors',
        look: 'moor',
        stops: stops.flatMap((lengths, at) => stopsOf(`${chapter}-${at}`, lengths)),
      }));
      expect(faultsOf(chapters, view)).toEqual([]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a side path that cannot be drawn is refused by name', () => {
  const lay = (...stops) =>
    layOut([{ name: 'Home', look: 'shire', stops: [{ id: 'a' }, ...stops] }], VIEWS['a laptop']);
  expect(() => lay({ id: 'b', parent: 'z' })).toThrow('b hangs off z, which no road in its chapter reaches.');
  expect(() => lay(...['b', 'c', 'd'].map((id) => ({ id, parent: 'a' })))).toThrow('3 side paths leave a.');
});
