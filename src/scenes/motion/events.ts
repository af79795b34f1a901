import type { GameEvent } from '../../engine/events.ts';
import type { Place } from '../../engine/squares.ts';
import type { State } from '../../engine/state.ts';
import type { Board } from '../objects/board.ts';
import { animateEnding } from './endings.ts';
import { moveHero, moveMonster, wait } from './moves.ts';
import { crushBush, fall, fizzle, monsterFalls, moveGates, openDoor, pickUpKey, rollBoulder } from './pieces.ts';
import { putOnRing, wearOff } from './ring.ts';
import { PASSAGE_FADE_MS } from './schedule.ts';

function changeArea(board: Board, before: State, hero: Place): void {
  const { cameras, game, time } = board.scene;
  const { red, green, blue } = game.config.backgroundColor;
  cameras.main.fadeOut(PASSAGE_FADE_MS, red, green, blue);
  time.delayedCall(PASSAGE_FADE_MS, () => {
    // Nothing there has moved yet.
    board.show({ ...before, hero });
    cameras.main.fadeIn(PASSAGE_FADE_MS, red, green, blue);
  });
}

/** Starts the animation of one event of the turn that led from `before` to `after`. */
export function animateEvent(board: Board, event: GameEvent, before: State, after: State): void {
  switch (event.type) {
    case 'hero-moved':
      moveHero(board, event);
      if (event.to.area !== event.from.area) changeArea(board, before, event.to);
      return;
    case 'monster-moved':
      moveMonster(board, event);
      return;
    case 'monster-fell':
      monsterFalls(board, board.monster(event.monster), event.at);
      return;
    case 'boulder-pushed':
      rollBoulder(board, event.from, event.to);
      return;
    case 'boulder-fell':
      fall(board, board.actors.boulderAt(event.at), event.at);
      return;
    case 'gates-moved':
      // The hero may have stepped off a plate, and out of its area.
      if (event.area === board.area) moveGates(board, event.open);
      return;
    case 'waited':
      wait(board, after.hero);
      return;
    case 'ring-put-on':
      putOnRing(board, after, event.at);
      return;
    case 'ring-wore-off':
      wearOff(board, after, event.at);
      return;
    case 'crushed':
      board.terrain.clear(event.at);
      crushBush(board, event.at);
      return;
    case 'picked-up':
      board.terrain.clear(event.at);
      pickUpKey(board, event.at);
      return;
    case 'unlocked':
      board.terrain.clear(event.at);
      openDoor(board, event.at);
      return;
    case 'fizzled':
      fizzle(board, event.at);
      return;
    case 'ended':
      animateEnding(board, after, event.ending);
      return;
  }
  // Stops compiling when an event has no case above.
  event satisfies never;
}
