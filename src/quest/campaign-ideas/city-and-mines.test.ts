import { charAt } from '../../engine/grid.ts';
import { sameSquare } from '../../engine/squares.ts';
import { monstersHere, terrainOf } from '../../engine/state.ts';
import { namedIn, never, noRing, proveIdeas, swap, wargOn, wargs } from './testing.ts';

const riders = (state) => monstersHere(state).filter(({ kind }) => kind === 'rider');
const isOnPlate = (state, square) => charAt(terrainOf(state), square) === 'p';
const vanishingOnPlate = never((before, after) => after.ring.uses < before.ring.uses && isOnPlate(after, after.hero));
const riderLeftOnPlate = never(
  (_, after) => after.ring.turns === 0 && riders(after).some((rider) => isOnPlate(after, rider)),
);
const riderWastingStep = never(
  (before, after) =>
    after.status === 'playing' &&
    (before.ring.turns > 0 || after.ring.turns > 0) &&
    sameSquare(riders(before)[0], riders(after)[0]),
);
const bothPlatesUnderWargs = never((_, after) => wargs(after).every((warg) => isOnPlate(after, warg)));

const falls = (events) => events.some(({ type }) => type === 'monster-fell');
const wargFalling = never((_, __, events) => falls(events));
const wargTurnedAsideAt = (row, col) =>
  never((_, after, events) => falls(events) && sameSquare(after.hero, { row, col }));
const riderOn = (row, col) =>
  never((_, after) => monstersHere(after).some((one) => one.kind === 'rider' && sameSquare(one, { row, col })));

proveIdeas(namedIn(3, 4), [
  ['the-city-gate', 'lost', 'without the warg', swap('W', '.')],
  ['the-city-gate', 'lost', 'unless the warg is lodged on the plate', wargOn(3, 3)],
  ['the-lock-up', 'lost', 'with the cell walled up', swap('g', '#')],
  ['the-lock-up', 'lost', 'with no gate on the cell', swap('g', '.')],
  ['the-market-square', 'lost', 'without the Ring', noRing],
  ['the-market-square', 'lost', 'unless the Ring is put on at the plate', vanishingOnPlate],
  ['the-double-lock', 'lost', 'unless the wargs cover both plates', bothPlatesUnderWargs],
  ['the-double-lock', 'longer', 'without the Ring', noRing],
  ['the-sentry', 'lost', 'without the Ring', noRing],
  ['the-sentry', 'lost', 'unless the Rider is left on the plate', riderLeftOnPlate],
  ['the-sentry', 'lost', 'unless the Rider wastes a step', riderWastingStep],
  ['after-you', 'lost', 'without the Ring', noRing],
  ['after-you', 'lost', 'unless the Ring is put on at the plate', vanishingOnPlate],
  ['after-you', 'lost', 'unless the Rider is left on the plate', riderLeftOnPlate],
  ['the-broken-floor', 'lost', 'unless the warg fills the pit', wargFalling],
  ['the-second-warg', 'lost', 'unless a warg crosses the filled pit', wargOn(4, 6)],
  ['the-second-warg', 'longer', 'without the Ring', noRing],
  ['work-for-two', 'lost', 'unless the warg goes round by the north', wargOn(2, 9)],
  ['work-for-two', 'lost', 'unless the warg holds the plate', wargOn(5, 6)],
  ['work-for-two', 'lost', 'unless the warg fills the pit', wargFalling],
  ['the-narrow-gallery', 'lost', 'without the Ring', noRing],
  ['the-narrow-gallery', 'lost', "unless the hero stands in the warg's way", wargTurnedAsideAt(6, 5)],
  ['the-riders-bridge', 'lost', 'without the Ring', noRing],
  ['the-riders-bridge', 'lost', 'unless the warg fills the pit', wargFalling],
  ['the-riders-bridge', 'lost', 'unless the Rider crosses the filled pit', riderOn(4, 5)],
]);
