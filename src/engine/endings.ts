import type { Ending } from './events.ts';
import { charAt, type Grid } from './grid.ts';
import { type GoalChar, type MonsterKind, traitsOf } from './pieces.ts';
import { isBeside, type Moves, OFFSETS, type Place, type Square } from './squares.ts';
import type { Monster, State } from './state.ts';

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

function catches(monster: Monster, hero: Place, moves: Moves): boolean {
  return monster.area === hero.area && isBeside(monster, hero, moves);
}

/** The loss of a hero who has a monster beside them, if there is one. */
export function capture({ hero, monsters }: State, moves: Moves): Ending | null {
  // Most turns end in no capture, and need no lists.
  if (!monsters.some((monster) => catches(monster, hero, moves))) return null;
  const captors: number[] = [];
  const caughtBy: MonsterKind[] = [];
  monsters.forEach((monster, index) => {
    if (!catches(monster, hero, moves)) return;
    captors.push(index);
    if (!caughtBy.includes(monster.kind)) caughtBy.push(monster.kind);
  });
  return { status: 'lost', caughtBy, captors };
}
