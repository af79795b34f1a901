// Where a teleporter can send the hero.
import { charAt, type Grid, sizeOf, withChar } from './grid.ts';
import { BOULDER, type Char, traitsOf } from './pieces.ts';
import type { Quest } from './quest.ts';
import { inReadingOrder, type Moves, OFFSETS, type Place } from './squares.ts';
import { bouldersHere, monsterAt, monstersHere, type State, terrainOf } from './state.ts';

/** A map as numbered cells, so that the engine and the solver can each lay theirs out in their own way. */
export interface Cells {
  /** What each direction adds to a cell's number. */
  readonly strides: Iterable<number>;
  /** Undefined off the map. */
  readonly pieceAt: (cell: number) => Char | undefined;
  /** Working space, with an entry for each cell. All zero before a call and after it. */
  readonly seen: Uint8Array;
}

export interface TeleporterReach {
  /** The cells that can be reached from the teleporter without crossing anything that stops it, nearest first. */
  readonly joined: number[];
  /** Those of them that the hero may land on, if nobody stands there. */
  readonly landings: number[];
}

/** Stops early once it has found `enough` landings. */
export function teleporterReach(
  { strides, pieceAt, seen }: Cells,
  teleporter: number,
  enough: number = Number.POSITIVE_INFINITY,
): TeleporterReach {
  const joined = [teleporter];
  const landings: number[] = [];
  seen[teleporter] = 1;
  for (const cell of joined) {
    if (landings.length >= enough) break;
    for (const stride of strides) {
      const next = cell + stride;
      const char = seen[next] ? undefined : pieceAt(next);
      if (!char || traitsOf(char).solid || traitsOf(char).stopsTeleport) continue;
      seen[next] = 1;
      joined.push(next);
      if (traitsOf(char).floor) landings.push(next);
    }
  }
  for (const cell of joined) seen[cell] = 0;
  return { joined, landings };
}

/** In reading order. */
function landingsFrom(terrain: Grid, { area, row, col }: Place, moves: Moves): Place[] {
  const { rows, cols } = sizeOf(terrain);
  // A border round the area keeps a step from wrapping round to another row.
  const width = cols + 2;
  const placeOf = (cell: number): Place => ({ area, row: Math.floor(cell / width), col: cell % width });
  const cells: Cells = {
    strides: OFFSETS[moves].map((offset) => offset.row * width + offset.col),
    pieceAt: (cell) => charAt(terrain, placeOf(cell)),
    seen: new Uint8Array((rows + 2) * width),
  };
  const { landings } = teleporterReach(cells, row * width + col);
  const places: Place[] = [];
  for (const cell of Int32Array.from(landings).sort()) places.push(placeOf(cell));
  return places;
}

// A solver tries every landing of one teleporter in turn, so each quest's last answer is kept.
const lastLandings = new WeakMap<
  Quest,
  { terrain: Grid; boulders: readonly Place[]; from: Place; places: readonly Place[] }
>();

/** The squares that the teleporter under the hero picks among, in reading order. */
export function landingSquares(quest: Quest, state: State): readonly Place[] {
  const terrain = terrainOf(state);
  let last = lastLandings.get(quest);
  const { hero, boulders } = state;
  if (last?.terrain !== terrain || last.boulders !== boulders || inReadingOrder(last.from, hero) !== 0) {
    const withBoulders = bouldersHere(state).reduce((grid, boulder) => withChar(grid, boulder, BOULDER), terrain);
    last = { terrain, boulders, from: hero, places: landingsFrom(withBoulders, hero, quest.moves) };
    lastLandings.set(quest, last);
  }
  const { places } = last;
  return monstersHere(state).length > 0 ? places.filter((place) => !monsterAt(state, place.area, place)) : places;
}
