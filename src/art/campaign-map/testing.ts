const LOOKS = ['shire', 'moor', 'town', 'mines', 'moor', 'mordor'];
const NAMES = ['The Shire', 'The Moors', 'The Fallen City', 'The Mines', 'The High Pass', 'Mordor'];

/** For each chapter, its side stops as `[stop, parent]`: single stops, a longer path, and two off one stop. */
const SIDE_STOPS = [
  [
    ['a', 2],
    ['b', 6],
  ],
  [['a', 1]],
  [
    ['a', 3],
    ['b', 4],
  ],
  [
    ['a', 2],
    ['b', 'a'],
    ['c', 7],
  ],
  [
    ['a', 4],
    ['b', 4],
  ],
  [
    ['a', 3],
    ['b', 6],
  ],
];

/** Six chapters, with 42 stops on the main road and 12 on side paths. */
export const LONG_CAMPAIGN = LOOKS.map((look, chapter) => ({
  name: NAMES[chapter],
  look,
  stops: [
    ...[1, 2, 3, 4, 5, 6, 7].map((stop) => ({ id: `${chapter}-${stop}` })),
    ...SIDE_STOPS[chapter].map(([stop, parent]) => ({ id: `${chapter}-${stop}`, parent: `${chapter}-${parent}` })),
  ],
}));

/** In art pixels. */
export const VIEWS = {
  'a monitor': { width: 480, height: 238, upright: false, covered: 29 },
  'a laptop': { width: 456, height: 217, upright: false, covered: 38 },
  'a tablet': { width: 274, height: 332, upright: true, covered: 0 },
  'a small phone': { width: 180, height: 226, upright: true, covered: 0 },
  'a phone on its side': { width: 322, height: 160, upright: false, covered: 0 },
};
