// Where each kind of monster chooses to go.
import type { Picker } from './dice.ts';
import { isGoalOf } from './endings.ts';
import { pickFloor } from './floor.ts';
import { gatesOf } from './gates.ts';
import { charAt, traitsAt } from './grid.ts';
import { type Char, monsterTraits, traitsOf } from './pieces.ts';
import { type Moves, OFFSETS, type Square, sameSquare } from './squares.ts';
import { gatesOpen, isEmptyAt, isRingOn, type Monster, platesOf, type State, terrainOf } from './state.ts';

function mayEnterAt(state: State, monster: Monster, row: number, col: number): boolean {
  if (isEmptyAt(state, monster.area, row, col)) return true;
  const { swallows, wins } = traitsAt(terrainOf(state, monster.area), row, col);
  return swallows ? monsterTraits(monster.kind).fallsIntoPits : wins !== null && isGoalOf(state, monster, { row, col });
}

export function mayEnter(state: State, monster: Monster, { row, col }: Square): boolean {
  return mayEnterAt(state, monster, row, col);
}

/** A random square among the monster's own and all the empty ones of its area. */
function anywhere(state: State, monster: Monster, pick: Picker): Square {
  const { area } = monster;
  const terrain = terrainOf(state, area);
  const gatesShut = platesOf(terrain).length > 0 && !gatesOpen(state, area);
  const taken = gatesShut ? gatesOf(terrain).filter((gate) => !sameSquare(gate, monster)) : [];
  const take = (square: Square): void => {
    const { floor, opensWithPlates } = traitsOf(charAt(terrain, square) as Char);
    if (floor && !(gatesShut && opensWithPlates)) taken.push(square);
  };
  for (const other of state.monsters) if (other !== monster && other.area === area) take(other);
  for (const boulder of state.boulders) if (boulder.area === area) take(boulder);
  if (state.hero.area === area) take(state.hero);
  return pickFloor(terrain, taken, pick);
}

const STAY: Square = { row: 0, col: 0 };
/** A monster's own square and its neighbours, in reading order. */
const WANDERS: Readonly<Record<Moves, readonly Square[]>> = {
  4: OFFSETS[4].toSpliced(2, 0, STAY),
  8: OFFSETS[8].toSpliced(4, 0, STAY),
};

/** A random square among the monster's own and its empty neighbours. */
function wander(state: State, { area, row, col }: Monster, moves: Moves, pick: Picker): Square {
  const offsets = WANDERS[moves];
  // One bit for each choice. With a list, a search among orcs is about a tenth slower.
  let choices = 0;
  let count = 0;
  for (let index = 0; index < offsets.length; index++) {
    const offset = offsets[index] as Square;
    if (offset !== STAY && !isEmptyAt(state, area, row + offset.row, col + offset.col)) continue;
    choices |= 1 << index;
    count++;
  }
  // Clears the lowest bit for each choice that is passed over, and takes the lowest that is left.
  for (let skipped = pick(count); skipped > 0; skipped--) choices &= choices - 1;
  const chosen = offsets[31 - Math.clz32(choices & -choices)] as Square;
  return { row: row + chosen.row, col: col + chosen.col };
}

/** One step straight toward a square, with no way round. */
function chase(state: State, monster: Monster, target: Square, moves: Moves): Square {
  const down = target.row - monster.row;
  const across = target.col - monster.col;
  const row = monster.row + Math.sign(down);
  const col = monster.col + Math.sign(across);
  if (moves === 8 && down !== 0 && across !== 0 && mayEnterAt(state, monster, row, col)) return { row, col };
  const mayGoDown = down !== 0 && mayEnterAt(state, monster, row, monster.col);
  if (mayGoDown && Math.abs(down) > Math.abs(across)) return { row, col: monster.col };
  if (across !== 0 && mayEnterAt(state, monster, monster.row, col)) return { row: monster.row, col };
  return mayGoDown ? { row, col: monster.col } : monster;
}

/** Whether a monster has left its usual ways to chase the wearer of the Ring. */
export function huntsRing(state: State, { kind }: Monster): boolean {
  return isRingOn(state) && monsterTraits(kind).seesRing;
}

/** Whether a monster stands still unless it hunts the Ring, as a Rider does. */
export function waitsForRing({ kind }: Monster): boolean {
  const { rollsDice, followsHero } = monsterTraits(kind);
  return !rollsDice && !followsHero;
}

/** The omen that a monster will follow, as things stand. One that hunts the Ring keeps its omen for later. */
export function omenOf(state: State, monster: Monster): Square | null {
  return huntsRing(state, monster) ? null : monster.omen;
}

/** Whether a monster's moves come from the dice, as things stand, with or without an omen to show them. */
export function movesByDice(state: State, monster: Monster): boolean {
  return monsterTraits(monster.kind).rollsDice && !huntsRing(state, monster);
}

/** The square that a monster would choose now. `heroStep` is the hero's step this turn, if they took one. */
export function chooseSquare(
  state: State,
  monster: Monster,
  moves: Moves,
  heroStep: Square | null,
  pick: Picker,
): Square {
  if (huntsRing(state, monster)) return chase(state, monster, state.hero, moves);
  switch (monster.kind) {
    case 'nazgul':
      return anywhere(state, monster, pick);
    case 'orc':
      return wander(state, monster, moves, pick);
    case 'warg': {
      const seenAt = state.ring.lastSeen ?? state.hero;
      return seenAt.area === monster.area ? chase(state, monster, seenAt, moves) : monster;
    }
    case 'rider':
      return monster;
    case 'gollum':
      return heroStep ? { row: monster.row + heroStep.row, col: monster.col - heroStep.col } : monster;
  }
}
