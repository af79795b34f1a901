import { distance, sameSquare } from '../../engine/squares.ts';
import { namedIn, never, noRing, proveIdeas, swap, wargOn, wargs } from './testing.ts';

const inFold = ({ row, col }) => row >= 3 && row <= 5 && col >= 4 && col <= 6;
const vanishingInFold = never((before, after) => after.ring.uses < before.ring.uses && inFold(after.hero));
const wargInFold = never((_, after) => wargs(after).some(inFold));
const wargsOnOneSide = never(
  (_, after) => wargs(after).every(({ col }) => col <= 2) || wargs(after).every(({ col }) => col >= 8),
);

const riderIn = (state) => state.monsters.find(({ kind }) => kind === 'rider');
const riderPastColumn = (col) => never((_, after) => riderIn(after).col > col);
const enteringBesideRider = never(
  (before, after) => distance(before.hero, after.hero, 8) > 1 && distance(riderIn(before), { row: 4, col: 3 }, 8) === 1,
);
const wargHeldByRider = never(
  (before, after) =>
    after.status === 'playing' &&
    before.ring.uses === 0 &&
    before.ring.turns === 0 &&
    sameSquare(wargs(before)[0], wargs(after)[0]) &&
    distance(wargs(after)[0], riderIn(after), 8) === 1,
);
const riderHeldByWarg = never(
  (before, after) =>
    before.ring.turns > 0 &&
    sameSquare(wargs(after)[0], before.ring.lastSeen) &&
    sameSquare(riderIn(before), riderIn(after)) &&
    distance(wargs(after)[0], riderIn(after), 8) === 1,
);

proveIdeas(namedIn(1, 2), [
  ['the-flower-bed', 'lost', 'if the bush cannot be trampled', swap('u', '#')],
  ['the-flower-bed', 'lost', 'unless the warg steps where the bush was', wargOn(2, 3)],
  ['the-narrow-lane', 'lost', 'without the Ring', noRing],
  ['the-narrow-lane', 'lost', 'without the doorway', never((_, after) => after.hero.row === 2)],
  ['the-jetty', 'lost', 'without the Ring', noRing],
  ['the-jetty', 'lost', 'unless the Ring is put on in the fold or its gateway', vanishingInFold],
  ['the-jetty', 'lost', 'unless the warg enters the fold', wargInFold],
  ['the-jetty', 'lost', 'without the key', swap('k', '.')],
  ['round-the-hill', 'longer', 'without the Ring', noRing],
  ['round-the-hill', 'lost', 'unless both wargs come down one side', wargsOnOneSide],
  ['the-black-rider', 'lost', 'without the Ring', noRing],
  ['the-black-rider', 'shorter', 'without the Rider', swap('R', '.')],
  ['the-long-spit', 'lost', 'without the Ring', noRing],
  ['the-long-spit', 'lost', 'unless the Rider leaves by the far end', riderPastColumn(5)],
  ['the-barrow-guard', 'longer', 'without the Ring', noRing],
  ['the-barrow-guard', 'lost', 'without the passage', swap('X', 'M')],
  ['the-barrow-guard', 'lost', 'unless the barrow is entered beside the Rider', enteringBesideRider],
  ['the-crossing', 'lost', 'without the Ring', noRing],
  ['the-crossing', 'lost', 'unless the Rider holds the warg back', wargHeldByRider],
  ['between-two-hunters', 'lost', 'without the Ring', noRing],
  ['between-two-hunters', 'lost', 'unless the warg holds the Rider back', riderHeldByWarg],
]);
