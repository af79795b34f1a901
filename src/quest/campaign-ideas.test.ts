// Tests each stage's idea: take its piece or its trick away, and the stage must not be the same puzzle.
// These tests spoil the solutions.
import { expect, test } from 'vitest';
import { fewestTurns, swapped } from '../../scripts/campaign/trials.ts';
import { charAt, withChar } from '../engine/grid.ts';
import { distance, sameSquare } from '../engine/squares.ts';
import { monstersHere, terrainOf } from '../engine/state.ts';
import { monsterFreeWalk } from '../generator/careful-walker.ts';
import { STAGES } from './campaign.ts';
import { CLASSICS } from './classics.ts';
import { mustRead } from './read.ts';

const piecesOf = (quest) => quest.areas.flatMap(({ rows }) => rows).join('');
const wargs = (state) => monstersHere(state).filter(({ kind }) => kind === 'warg');

// A trial changes a quest, or forbids some turns.
const swap = (piece, other, index) => ({ piece, change: (quest) => swapped(quest, piece, other, index) });
const setting = (settings) => ({ change: (quest) => ({ ...quest, ...settings }) });
const never = (forbid, piece) => ({ piece, forbid });
const wallAt = (row, col) => ({
  change: (quest) => ({
    ...quest,
    areas: [{ ...quest.areas[0], rows: withChar(quest.areas[0].rows, { row, col }, '#') }],
  }),
});

const blocking = never(
  (before, after) =>
    after.status === 'playing' &&
    before.monsters.some(
      ({ kind, area, omen }) => kind === 'nazgul' && area === after.hero.area && sameSquare(omen, after.hero),
    ),
  'N',
);
const wargOn = (row, col) => never((_, after) => wargs(after).some((warg) => sameSquare(warg, { row, col })));
const wargsSideBySide = never((_, after) => distance(...wargs(after), 8) === 1);
const wargBehindStair = never(
  (_, after) =>
    after.hero.area === 0 &&
    wargs(after).some(({ row, col }) => charAt(terrainOf(after), { row, col: col - 1 }) === 'X'),
  'X',
);
const leavingWargNear = never(
  (before, after) =>
    before.hero.area < after.hero.area && wargs(before).some((warg) => distance(warg, before.hero, 8) <= 4),
  'X',
);

/** What each stage becomes: `lost` is no win near par, and `longer` and `shorter` compare its par. */
const TRIALS = [
  [1, 'lost', 'with no diagonal steps', setting({ moves: 4 })],
  [1, 'shorter', 'without its houses', swap('b', '.')],
  [2, 'shorter', 'without the orc', swap('O', '.')],
  [3, 'lost', 'without the pond', swap('~', '.')],
  [4, 'lost', 'without the hedge', swap('u', '.')],
  [5, 'lost', 'without the key', swap('k', '.')],
  [5, 'lost', 'unless the warg is led into the trees', wargOn(7, 7)],
  [6, 'lost', 'unless a landing is blocked', blocking],
  [7, 'lost', 'if the fountain had to be stood on', swap('f', '>')],
  [8, 'lost', 'unless the warg comes through the reeds', wargOn(7, 5)],
  [9, 'lost', 'without the crags', swap('M', '.')],
  [9, 'lost', 'unless the wargs come together', wargsSideBySide],
  [10, 'lost', 'without the passage', swap('X', 'M')],
  [11, 'lost', 'without the teleporter', swap('t', '#')],
  [12, 'longer', 'with no waiting', setting({ wait: false })],
  [12, 'longer', 'unless a landing is blocked', blocking],
  [13, 'lost', 'without its pillars', swap('#', '.')],
  [13, 'longer', 'unless the warg rounds the long pillar', wargOn(8, 5)],
  [14, 'longer', 'with the key in hand from the start', { ...swap('k', '.'), keys: 1 }],
  [15, 'lost', 'with the back door walled up', swap('d', '#')],
  [16, 'longer', 'unless the stair holds the warg', wargBehindStair],
  [17, 'longer', 'unless the warg comes out by the west arch', wargOn(7, 4)],
  [17, 'shorter', 'without the orc', swap('O', '.')],
  [18, 'lost', 'unless a warg crosses the north bridge', wargOn(3, 8)],
  [19, 'lost', 'unless a warg comes through the north bush', wargOn(1, 6)],
  [19, 'lost', 'without the south bush', swap('u', '.', 1)],
  [20, 'lost', 'with the key in hand from the start', { ...swap('k', '.'), keys: 1 }],
  [21, 'lost', 'unless the warg is left near the tunnel', leavingWargNear],
  [22, 'lost', 'with no way round the tower', wallAt(1, 7)],
  [23, 'lost', 'unless a warg comes down the east lane', wargOn(6, 12)],
  [23, 'longer', 'unless a landing is blocked', blocking],
  [24, 'longer', 'unless a landing is blocked', blocking],
  [24, 'lost', 'without Mount Doom', swap('D', 'M')],
];

test.each(TRIALS)('stage %i is %s %s', (number, expected, _, { change = (quest) => quest, forbid, keys }) => {
  const { text, par, twoStars } = STAGES[number - 1];
  const turns = fewestTurns(change(mustRead(text)), expected === 'lost' ? twoStars : par, { forbid, keys });
  if (expected === 'shorter') expect(turns).toBeLessThan(par);
  else expect(turns).toBe(Number.POSITIVE_INFINITY);
});

test('the back door of stage 15 and the lane round the tower of stage 22 are there for the wargs alone', () => {
  for (const [index, { change }] of [
    [14, swap('d', '#')],
    [21, wallAt(1, 7)],
  ]) {
    expect(monsterFreeWalk(change(mustRead(STAGES[index].text)))).toBeLessThanOrEqual(STAGES[index].par);
  }
});

test('every stage has a trial, and so has every piece of both classics', () => {
  expect(new Set(TRIALS.map(([number]) => number)).size).toBe(STAGES.length);
  const pieces = new Set(CLASSICS.flatMap(({ text }) => [...piecesOf(mustRead(text)).replace(/[.H@]/g, '')]));
  expect(TRIALS.map((trial) => trial[3].piece)).toEqual(expect.arrayContaining([...pieces]));
});

test.each(STAGES.slice(1))('$id has no clutter: every monster and bush changes its par', ({ text, par }) => {
  const quest = mustRead(text);
  const pars = [...'NOWu'].flatMap((piece) =>
    [...piecesOf(quest).matchAll(piece)].map((_, index) => fewestTurns(swapped(quest, piece, '.', index), par)),
  );
  expect(pars.length).toBeGreaterThan(0);
  expect(pars).not.toContain(par);
});
