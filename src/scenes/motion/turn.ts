import type { GameEvent } from '../../engine/events.ts';
import type { Place } from '../../engine/squares.ts';
import { isRingOn, type State } from '../../engine/state.ts';
import type { Board } from '../objects/board.ts';
import { animateEnding } from './endings.ts';
import { moveHero, moveMonster, wait } from './moves.ts';
import { crushBush, fall, fizzle, monsterFalls, moveGates, openDoor, pickUpKey, rollBoulder } from './pieces.ts';
import { countDown, putOnRing, wearOff } from './ring.ts';
import { PASSAGE_FADE_MS, scheduleTurn } from './schedule.ts';

/** Fades to the area that the hero goes to, where nothing has moved yet. */
function changeArea(board: Board, before: State, hero: Place, delay: number): void {
  const { cameras, game, time } = board.scene;
  const { red, green, blue } = game.config.backgroundColor;
  time.delayedCall(delay, () => cameras.main.fadeOut(PASSAGE_FADE_MS, red, green, blue));
  time.delayedCall(delay + PASSAGE_FADE_MS, () => {
    board.show({ ...before, hero });
    cameras.main.fadeIn(PASSAGE_FADE_MS, red, green, blue);
  });
}

/**
 * Animates the turn that led from `before` to `after`, and returns when the actors arrive. All its timers are set
 * here, in order, so that they also fire in order when one slow frame passes several.
 */
export function animateTurn(board: Board, events: readonly GameEvent[], before: State, after: State): number {
  const { time } = board.scene;
  const { cues, heroArrives, actorsArrive } = scheduleTurn(events);
  for (const { event, delay } of cues) {
    if (delay === 0) animateEvent(board, event, after);
    else time.delayedCall(delay, () => animateEvent(board, event, after));
    if (event.type === 'hero-moved' && event.to.area !== event.from.area) changeArea(board, before, event.to, delay);
  }
  const staysOn = isRingOn(before) && isRingOn(after) && after.status === 'playing';
  if (staysOn) time.delayedCall(heroArrives, () => countDown(board, after));
  return actorsArrive;
}

function animateEvent(board: Board, event: GameEvent, after: State): void {
  switch (event.type) {
    case 'hero-moved':
      moveHero(board, event);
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
