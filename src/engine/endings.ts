import type { Ending } from './events.ts';
import { charAt, type Grid, traitsAt } from './grid.ts';
import { type GoalChar, type MonsterKind, monsterTraits } from './pieces.ts';
import { type Moves, OFFSETS, type Square, stepsOver } from './squares.ts';
import { isRingOn, type Monster, type State, terrainOf } from './state.ts';
import { featuresOf } from './terrain-features.ts';

function winAt(terrain: Grid, at: Square): Ending {
  return { status: 'won', goal: charAt(terrain, at) as GoalChar, at };
}

/** The win of a hero who ends a move on this square, if there is one. */
export function victoryAt(terrain: Grid, square: Square, moves: Moves): Ending | null {
  const { row, col } = square;
  if (traitsAt(terrain, row, col).wins === 'on') return winAt(terrain, square);
  if (!featuresOf(terrain).winsBeside) return null;
  for (const step of OFFSETS[moves]) {
    if (traitsAt(terrain, row + step.row, col + step.col).wins === 'beside')
      return winAt(terrain, { row: row + step.row, col: col + step.col });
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
  let loss: { status: 'lost'; caughtBy: MonsterKind[]; captors: number[] } | null = null;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index] as Monster;
    if (!catches(monster, state, moves)) continue;
    if (!loss) loss = { status: 'lost', caughtBy: [monster.kind], captors: [index] };
    else {
      loss.captors.push(index);
      if (!loss.caughtBy.includes(monster.kind)) loss.caughtBy.push(monster.kind);
    }
  }
  return loss;
}
