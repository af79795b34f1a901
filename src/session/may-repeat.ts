import type { Move } from '../engine/actions.ts';
import { fatalMoves } from '../engine/danger.ts';
import { wasCarried } from '../engine/events.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { distance } from '../engine/squares.ts';
import { boulderAt, isRingOn, monstersHere } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import { type Command, isMove } from '../input/commands.ts';
import { squareAfter } from './marks.ts';
import type { Session } from './session.ts';

const DANGER_SQUARES = 3;

/** Whether the move uses up the Ring or one of its turns, pushes a boulder, is near a monster or is marked fatal. */
export function isRisky({ quest, state }: Game, move: Move): boolean {
  if (move === 'ring' || isRingOn(state) || boulderAt(state, state.hero.area, squareAfter(state, move))) return true;
  // Distance says nothing of the danger from a monster that can land anywhere.
  const monsterNear = monstersHere(state).some(
    (monster) => !monsterTraits(monster.kind).movesAnywhere && distance(monster, state.hero, 8) <= DANGER_SQUARES,
  );
  return monsterNear || fatalMoves(quest, state).includes(move);
}

/** Whether a held key may act again. It stops after a refused move, a passage or a teleport, and before a risk. */
export function mayRepeat({ activeGame, playing, message }: Session, command: Command): boolean {
  if (!activeGame) return false;
  if (activeGame.watching) return ['w', 'e', 'undo', 'redo'].includes(command);
  if (command === 'undo') return activeGame.history.game.cursor > 0;
  if (command === 'redo') return activeGame.history.canRedo;
  if (!playing || !isMove(command) || message.refusal) return false;
  return !wasCarried(playing.events) && !isRisky(playing, command);
}
