// What is on a square, in full. The map's one letter hides what is underfoot, and whether a gate is open.
import { charAt, type Grid } from '../engine/grid.ts';
import { type Char, isActor, kindOf, PIECES, traitsOf } from '../engine/pieces.ts';
import { type Square, sameSquare } from '../engine/squares.ts';
import { gatesOpen, type State, terrainOf } from '../engine/state.ts';

/** A piece's name, with "open" or "shut" for a gate. */
export function pieceName(state: State, char: Char): string {
  const { name } = PIECES[char];
  return traitsOf(char).opensWithPlates ? `${gatesOpen(state) ? 'open' : 'shut'} ${name}` : name;
}

/** For whoever is on a square: ", on a plate" or ", in the shut gate". Empty on any other terrain. */
export function tellUnderfoot(state: State, square: Square): string {
  const char = charAt(terrainOf(state), square) as Char;
  if (traitsOf(char).opensWithPlates) return `, in the ${pieceName(state, char)}`;
  return kindOf(char) === 'plate' ? `, on ${PIECES[char].phrase}` : '';
}

/** Such as "warg, on a plate". `grid` is the state's visible grid. */
export function tellSquare(state: State, grid: Grid, square: Square): string {
  const char = charAt(grid, square);
  if (!char) return 'edge of the map';
  const { lastSeen } = state.ring;
  const isLastSeen = lastSeen?.area === state.hero.area && sameSquare(lastSeen, square);
  const underfoot = isActor(char) ? tellUnderfoot(state, square) : '';
  return `${pieceName(state, char)}${underfoot}${isLastSeen ? ', where you were last seen' : ''}`;
}

/** What holds a plate down: "held by a warg", or "empty". */
export function tellPlate(state: State, grid: Grid, plate: Square): string {
  const char = charAt(grid, plate) as Char;
  if (!isActor(char)) return 'empty';
  return `held by ${sameSquare(state.hero, plate) ? 'you' : PIECES[char].phrase}`;
}
