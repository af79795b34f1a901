// Where passages lead and where a teleporter can throw the hero.
import { charAt, findSquares, type Grid, sizeOf } from './grid.ts';
import { type Char, GROUND, isSolid, kindOf } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Moves, OFFSETS, type Place, type Square, sameSquare } from './squares.ts';
import { monsterAt, monstersHere, type State, terrainOf } from './state.ts';

const passagesByQuest = new WeakMap<Quest, readonly Place[]>();

/** The places that a kind of piece starts on, in reading order. */
export function findPlaces(quest: Quest, wanted: (char: Char) => boolean): Place[] {
  return quest.areas.flatMap(({ rows }, area) => findSquares(rows, wanted).map(({ row, col }) => ({ area, row, col })));
}

/** Passages pair off in reading order: first with second, third with fourth. Both indexes count from 0. */
export function partnerIndex(index: number): number {
  return index ^ 1;
}

/** The number, counted from 1, that the passage at `index` shares with its partner. */
export function pairNumber(index: number): number {
  return Math.min(index, partnerIndex(index)) / 2 + 1;
}

export function partnerOf(quest: Quest, passage: Place): Place {
  const passages = passagesByQuest.get(quest) ?? findPlaces(quest, (char) => kindOf(char) === 'passage');
  passagesByQuest.set(quest, passages);
  const index = passages.findIndex((other) => other.area === passage.area && sameSquare(other, passage));
  return passages[partnerIndex(index)] as Place;
}

/** The ground, in reading order, that is joined to `start` by a chain with nothing solid and no locked door. */
function groundJoinedTo(terrain: Grid, start: Place, moves: Moves): Place[] {
  const { rows, cols } = sizeOf(terrain);
  const joined = new Uint8Array(rows * cols);
  const frontier: Square[] = [start];
  for (const square of frontier) {
    for (const { row, col } of OFFSETS[moves]) {
      const next = { row: square.row + row, col: square.col + col };
      const char = charAt(terrain, next);
      const index = (next.row - 1) * cols + next.col - 1;
      if (!char || joined[index] || isSolid(char) || kindOf(char) === 'door') continue;
      joined[index] = 1;
      frontier.push(next);
    }
  }
  return findSquares(terrain, (char) => char === GROUND)
    .filter(({ row, col }) => joined[(row - 1) * cols + col - 1])
    .map(({ row, col }) => ({ area: start.area, row, col }));
}

// A solver tries every landing of one throw in turn, so the last flood of each quest is kept.
const lastThrows = new WeakMap<Quest, { terrain: Grid; from: Place; ground: readonly Place[] }>();

/** The squares that the teleporter under the hero picks among, in reading order. */
export function landingSquares(quest: Quest, state: State): readonly Place[] {
  const terrain = terrainOf(state);
  let last = lastThrows.get(quest);
  if (last?.terrain !== terrain || last.from.area !== state.hero.area || !sameSquare(last.from, state.hero)) {
    last = { terrain, from: state.hero, ground: groundJoinedTo(terrain, state.hero, quest.moves) };
    lastThrows.set(quest, last);
  }
  const { ground } = last;
  return monstersHere(state).length > 0 ? ground.filter((place) => !monsterAt(state, place.area, place)) : ground;
}
