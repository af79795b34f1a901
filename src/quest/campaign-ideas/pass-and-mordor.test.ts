import { charAt } from '../../engine/grid.ts';
import { distance, sameSquare } from '../../engine/squares.ts';
import { monstersHere, terrainOf } from '../../engine/state.ts';
import { happens, monsterOn, namedIn, never, noRing, proveIdeas, setting, swap, wargs } from './testing.ts';

const pushingWest = never((_before, _after, events) =>
  events.some(({ type, from, to }) => type === 'boulder-pushed' && to.col < from.col),
);
const boulderOn = (row, col) =>
  never((_, after) => after.boulders.some((boulder) => sameSquare(boulder, { row, col })));

const gollumOf = (state) => monstersHere(state).find(({ kind }) => kind === 'gollum');
/** Forbids a step of the hero's that Gollum cannot copy because `isInTheWay` holds of the square that he tries. */
const gollumHeld = (isInTheWay) =>
  never((before, after) => {
    const [from, to] = [gollumOf(before), gollumOf(after)];
    if (after.status === 'won' || !from || !to || !sameSquare(from, to) || sameSquare(before.hero, after.hero))
      return false;
    const tried = {
      row: from.row + after.hero.row - before.hero.row,
      col: from.col - after.hero.col + before.hero.col,
    };
    return isInTheWay(tried, after, from);
  });
const heldByRock = gollumHeld((tried, state) => charAt(terrainOf(state), tried) === 'M');
const heldByHero = gollumHeld((tried, state) => sameSquare(tried, state.hero));
const heldByBoulder = gollumHeld((tried, state) => state.boulders.some((boulder) => sameSquare(boulder, tried)));
const heldByRider = gollumHeld((tried, state) =>
  monstersHere(state).some((monster) => monster.kind === 'rider' && sameSquare(monster, tried)),
);
const heldByGateBehind = gollumHeld(
  (tried, state, from) => tried.row > from.row && charAt(terrainOf(state), tried) === 'g',
);
const gollumPensWarg = never(
  (_, after) => sameSquare(wargs(after)[0], { row: 3, col: 3 }) && sameSquare(gollumOf(after), { row: 3, col: 4 }),
);
const winningBesideRider = never(
  (_, after) =>
    after.status === 'won' &&
    monstersHere(after).some((monster) => monster.kind === 'rider' && distance(monster, after.hero, 4) === 1),
);
const wargFalls = never((_before, _after, events) =>
  events.some(({ type, kind }) => type === 'monster-fell' && kind === 'warg'),
);
const gollumWins = never((_before, _after, events) =>
  events.some(({ type, ending }) => type === 'ended' && ending.by !== undefined),
);

proveIdeas(namedIn(5, 6), [
  ['the-loose-stone', 'lost', 'without the boulder', swap('o', '.')],
  ['the-loose-stone', 'lost', 'unless the boulder is pushed away from the pit', pushingWest],
  ['the-sheepfold', 'lost', 'without the boulder', swap('o', '.')],
  ['the-sheepfold', 'lost', 'unless the boulder is rolled to the end of the wall', boulderOn(4, 7)],
  ['the-mountain-gate', 'lost', 'unless the boulder fills the pit', happens('boulder-fell')],
  ['the-mountain-gate', 'lost', 'unless the warg treads on the plate', monsterOn('warg', 4, 5)],
  ['the-mountain-gate', 'longer', 'without the Ring', noRing],
  ['the-watcher', 'lost', 'without the Ring', noRing],
  ['the-watcher', 'lost', 'without the boulder', swap('o', '.')],
  ['the-watcher', 'shorter', 'without the Rider', swap('R', '.')],
  ['the-den', 'lost', 'without the Ring', noRing],
  ['the-den', 'lost', 'unless the boulder stops the den', boulderOn(4, 3)],
  ['the-den', 'lost', 'unless the warg stands on the plate', monsterOn('warg', 4, 2)],
  ['the-thin-shadow', 'lost', 'unless a rock holds Gollum back', heldByRock],
  ['the-thin-shadow', 'shorter', 'without Gollum', swap('G', '.')],
  ['the-far-bank', 'lost', 'without Gollum', swap('G', '.')],
  ['the-far-bank', 'lost', 'unless Gollum is put out of step', gollumHeld(() => true)],
  ['bad-company', 'lost', 'without Gollum', swap('G', '.')],
  ['bad-company', 'lost', 'with no waiting', setting({ wait: false })],
  ['bad-company', 'lost', 'unless Gollum pens the warg in the nook', gollumPensWarg],
  ['the-twin-hall', 'lost', 'without the Ring', noRing],
  ['the-twin-hall', 'lost', 'unless the hero stands in Gollum’s way', heldByHero],
  ['the-postern', 'lost', 'unless the boulder holds Gollum back', heldByBoulder],
  ['the-postern', 'lost', 'without Gollum', swap('G', '.')],
  ['the-postern', 'longer', 'without the Ring', noRing],
  ['the-fire', 'lost', 'unless Gollum goes into the fire', gollumWins],
  ['the-fire', 'lost', 'without the Ring', noRing],
  ['the-fire', 'lost', 'unless the warg fills a pit', wargFalls],
  ['the-fire', 'lost', 'unless the boulder fills a pit', happens('boulder-fell')],
  ['the-fire', 'lost', 'unless a Rider is left where he holds Gollum', heldByRider],
  ['the-fire', 'lost', 'unless the gate shuts at Gollum’s back', heldByGateBehind],
  ['the-fire', 'lost', 'unless the last step is into a Rider’s reach', winningBesideRider],
]);
