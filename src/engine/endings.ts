import type { Ending } from './events.ts';
import { charAt, type Grid } from './grid.ts';
import { type GoalChar, type MonsterKind, traitsOf } from './pieces.ts';
import { isBeside, type Moves, OFFSETS, type Square } from './squares.ts';
import type { State } from './state.ts';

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

/** The loss of a hero who has a monster beside them, if there is one. */
export function capture({ hero, monsters }: State, moves: Moves): Ending | null {
  const captors: number[] = [];
  const caughtBy: MonsterKind[] = [];
  monsters.forEach((monster, index) => {
    if (monster.area !== hero.area || !isBeside(monster, hero, moves)) return;
    captors.push(index);
    if (!caughtBy.includes(monster.kind)) caughtBy.push(monster.kind);
  });
  return captors.length > 0 ? { status: 'lost', caughtBy, captors } : null;
}
