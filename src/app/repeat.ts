import { fatalMoves } from '../engine/foresight.ts';
import { distance } from '../engine/squares.ts';
import { monstersHere } from '../engine/state.ts';
import { type Command, isMove } from '../input/commands.ts';
import type { Adventure } from './adventure.ts';

const DANGER_SQUARES = 3;

/** Whether a held key may act again. It never runs into a wall twice, into death, or on into the next place. */
export function mayRepeat({ outing, playing, tidings }: Adventure, command: Command): boolean {
  if (!outing) return false;
  if (outing.watching) return ['w', 'e', 'undo', 'redo'].includes(command);
  if (command === 'undo') return outing.history.game.cursor > 0;
  if (command === 'redo') return outing.history.canRedo;
  if (!playing || !isMove(command) || tidings.refusal) return false;
  const { quest, state, events } = playing;
  const carried = events.some((event) => event.type === 'hero-moved' && event.how !== 'walked');
  const hunted = monstersHere(state).some(
    (monster) => monster.kind !== 'nazgul' && distance(monster, state.hero, 8) <= DANGER_SQUARES,
  );
  return !carried && !hunted && !fatalMoves(quest, state).includes(command);
}
