// Where passages lead and where a teleporter can throw the hero.
import { charAt, findSquares, type Grid, sizeOf } from './grid.ts';
import { type Char, GROUND, isSolid, kindOf } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Moves, neighbours, type Place, type Square, sameSquare } from './squares.ts';
import { type State, terrainOf } from './state.ts';

const passagesByQuest = new WeakMap<Quest, readonly Place[]>();

/** The places that a kind of piece starts on, in reading order. */
export function findPlaces(quest: Quest, wanted: (char: Char) => boolean): Place[] {
  return quest.areas.flatMap(({ rows }, area) => findSquares(rows, wanted).map(({ row, col }) => ({ area, row, col })));
}

/** Passages pair off in reading order: first with second, third with fourth. */
export function partnerOf(quest: Quest, passage: Place): Place {
  const passages = passagesByQuest.get(quest) ?? findPlaces(quest, (char) => kindOf(char) === 'passage');
  passagesByQuest.set(quest, passages);
  return passages[
    passages.findIndex((other) => other.area === passage.area && sameSquare(other, passage)) ^ 1
  ] as Place;
}

/** Marks, in reading order, the squares joined to `start` by a chain with nothing solid and no locked door. */
function joinedTo(terrain: Grid, start: Square, moves: Moves): Uint8Array {
  const { rows, cols } = sizeOf(terrain);
  const joined = new Uint8Array(rows * cols);
  const frontier = [start];
  for (const square of frontier) {
    for (const next of neighbours(square, moves)) {
      const char = charAt(terrain, next);
      const index = (next.row - 1) * cols + next.col - 1;
      if (!char || joined[index] || isSolid(char) || kindOf(char) === 'door') continue;
      joined[index] = 1;
      frontier.push(next);
    }
  }
  return joined;
}

/** The squares that the teleporter under the hero picks among, in reading order. */
export function landingSquares(quest: Quest, state: State): Square[] {
  const terrain = terrainOf(state);
  const { cols } = sizeOf(terrain);
  const open = joinedTo(terrain, state.hero, quest.moves);
  for (const { area, row, col } of state.monsters) if (area === state.hero.area) open[(row - 1) * cols + col - 1] = 0;
  return findSquares(terrain, (char) => char === GROUND).filter(({ row, col }) => open[(row - 1) * cols + col - 1]);
}
