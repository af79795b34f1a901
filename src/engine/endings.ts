import type { Ending } from './events.ts';
import { charAt, type Grid } from './grid.ts';
import { type GoalChar, type MonsterKind, monsterTraits, traitsOf } from './pieces.ts';
import { isBeside, type Moves, OFFSETS, type Square } from './squares.ts';
import { isRingOn, type Monster, type State, terrainOf } from './state.ts';

/** The win of a hero who ends a move on this square, if there is one. */
export function victoryAt(terrain: Grid, square: Square, moves: Moves): Ending | null {
  const under = charAt(terrain, square);
  if (under && traitsOf(under).wins === 'on') return { status: 'won', goal: under as GoalChar, at: square };
  for (const { row, col } of OFFSETS[moves]) {
    const at = { row: square.row + row, col: square.col + col };
    const beside = charAt(terrain, at);
    if (beside && traitsOf(beside).wins === 'beside') return { status: 'won', goal: beside as GoalChar, at };
  }
  return null;
}

/** Whether a square holds the goal that a monster wins the quest by stepping onto. */
export function isGoalOf(state: State, { kind, area }: Monster, square: Square): boolean {
  const { winsAt } = monsterTraits(kind);
  return winsAt !== null && charAt(terrainOf(state, area), square) === winsAt;
}

/** Whether a monster would catch the hero if it stood beside them. */
export function canCatch(state: State, { kind, area }: Monster): boolean {
  return area === state.hero.area && (!isRingOn(state) || monsterTraits(kind).seesRing);
}

function catches(monster: Monster, state: State, moves: Moves): boolean {
  return isBeside(monster, state.hero, moves) && canCatch(state, monster);
}

/** The loss of a hero who has a monster beside them, if there is one. */
export function capture(state: State, moves: Moves): Ending | null {
  const { monsters } = state;
  // Most turns end in no capture, and need no lists.
  if (!monsters.some((monster) => catches(monster, state, moves))) return null;
  const captors: number[] = [];
  const caughtBy: MonsterKind[] = [];
  monsters.forEach((monster, index) => {
    if (!catches(monster, state, moves)) return;
    captors.push(index);
    if (!caughtBy.includes(monster.kind)) caughtBy.push(monster.kind);
  });
  return { status: 'lost', caughtBy, captors };
}
