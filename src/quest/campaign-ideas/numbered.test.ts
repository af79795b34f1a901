import { expect, test } from 'vitest';
import { charAt, withChar } from '../../engine/grid.ts';
import { distance, sameSquare } from '../../engine/squares.ts';
import { terrainOf } from '../../engine/state.ts';
import { monsterFreeWalk } from '../../generator/careful-walker.ts';
import { mustRead } from '../read.ts';
import { isNumbered, never, proveIdeas, setting, stageOf, swap, wargOn, wargs } from './testing.ts';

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
);
const wargsSideBySide = never((_, after) => distance(...wargs(after), 8) === 1);
const wargBehindStair = never(
  (_, after) =>
    after.hero.area === 0 &&
    wargs(after).some(({ row, col }) => charAt(terrainOf(after), { row, col: col - 1 }) === 'X'),
);
const leavingWargNear = never(
  (before, after) =>
    before.hero.area < after.hero.area && wargs(before).some((warg) => distance(warg, before.hero, 8) <= 4),
);

proveIdeas(isNumbered, [
  ['01', 'slow', 'with no diagonal steps', setting({ moves: 4 })],
  ['01', 'shorter', 'without its houses', swap('b', '.')],
  ['02', 'shorter', 'without the orc', swap('O', '.')],
  ['03', 'slow', 'without the pond', swap('~', '.')],
  ['04', 'slow', 'without the hedge', swap('u', '.')],
  ['05', 'slow', 'without the key', swap('k', '.')],
  ['05', 'slow', 'unless the warg is led into the trees', wargOn(7, 7)],
  ['06', 'slow', 'unless a landing is blocked', blocking],
  ['07', 'slow', 'if the fountain had to be stood on', swap('f', '>')],
  ['08', 'slow', 'unless the warg comes through the reeds', wargOn(7, 5)],
  ['09', 'slow', 'without the crags', swap('M', '.')],
  ['09', 'slow', 'unless the wargs come together', wargsSideBySide],
  ['10', 'slow', 'without the passage', swap('X', 'M')],
  ['11', 'slow', 'without the teleporter', swap('t', '#')],
  ['12', 'longer', 'with no waiting', setting({ wait: false })],
  ['12', 'longer', 'unless a landing is blocked', blocking],
  ['13', 'slow', 'without its pillars', swap('#', '.')],
  ['13', 'longer', 'unless the warg rounds the long pillar', wargOn(8, 5)],
  ['14', 'longer', 'with the key in hand from the start', { ...swap('k', '.'), keys: 1 }],
  ['15', 'slow', 'with the back door walled up', swap('d', '#')],
  ['16', 'longer', 'unless the stair holds the warg', wargBehindStair],
  ['17', 'longer', 'unless the warg comes out by the west arch', wargOn(7, 4)],
  ['17', 'shorter', 'without the orc', swap('O', '.')],
  ['18', 'slow', 'unless a warg crosses the north bridge', wargOn(3, 8)],
  ['19', 'slow', 'unless a warg comes through the north bush', wargOn(1, 6)],
  ['19', 'slow', 'without the south bush', swap('u', '.', 1)],
  ['20', 'slow', 'with the key in hand from the start', { ...swap('k', '.'), keys: 1 }],
  ['21', 'slow', 'unless the warg is left near the tunnel', leavingWargNear],
  ['22', 'slow', 'with no way round the tower', wallAt(1, 7)],
  ['23', 'slow', 'unless a warg comes down the east lane', wargOn(6, 12)],
  ['23', 'longer', 'unless a landing is blocked', blocking],
  ['24', 'longer', 'unless a landing is blocked', blocking],
  ['24', 'slow', 'without Mount Doom', swap('D', 'M')],
]);

test.each([
  ['15', swap('d', '#')],
  ['22', wallAt(1, 7)],
])('the way round in %s is there for the wargs alone', (file, { change }) => {
  expect(monsterFreeWalk(change(mustRead(stageOf(file).text)))).toBeLessThanOrEqual(stageOf(file).par);
});
