import type { Ending } from './events.ts';
import { charAt, type Grid, traitsAt } from './grid.ts';
import { type GoalChar, type MonsterKind, monsterTraits } from './pieces.ts';
import { type Moves, OFFSETS, type Square, stepsOver } from './squares.ts';
import { isRingOn, type Monster, type State, terrainOf } from './state.ts';

/** The win of a hero who ends a move on this square, if there is one. */
export function victoryAt(terrain: Grid, square: Square, moves: Moves): Ending | null {
  const { row, col } = square;
  const winAt = (at: Square): Ending => ({ status: 'won', goal: charAt(terrain, at) as GoalChar, at });
  if (traitsAt(terrain, row, col).wins === 'on') return winAt(square);
  for (const step of OFFSETS[moves]) {
    if (traitsAt(terrain, row + step.row, col + step.col).wins === 'beside')
      return winAt({ row: row + step.row, col: col + step.col });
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
  const { hero } = state;
  return stepsOver(monster.row - hero.row, monster.col - hero.col, moves) === 1 && canCatch(state, monster);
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
