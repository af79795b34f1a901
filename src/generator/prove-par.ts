// The generator's own search. It must always give up at the same point, so it cannot use the solver, which may improve.
import { movesOf } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { StateKeys } from '../engine/state-key.ts';
import type { WalkFrom } from './careful-walker.ts';

const MOST_POSITIONS = 2500;

/** The par of a quest with no teleporter, by A*. Null if it is over `longest`, or would take too long to prove. */
export function provePar(quest: Quest, seed: string, walkFrom: WalkFrom, longest: number): number | null {
  const dice = new Dice(seed);
  const keys = new StateKeys();
  const soonest = new Map<string, number>();
  // Filed by the least par that a win through the position could have.
  const queues = Array.from({ length: longest + 1 }, (): Position[] => []);
  queues[0]?.push(openingPosition(quest, dice));
  const moves = movesOf(quest);
  let tried = 0;
  for (const queue of queues) {
    for (let from = queue.pop(); from; from = queue.pop()) {
      if (from.state.status === 'won') return from.turn;
      if (++tried > MOST_POSITIONS) return null;
      for (const move of moves) {
        const next = advance(quest, dice, from, move);
        if (next.refusal || next.position.state.status === 'lost') continue;
        const { state, turn, drawn } = next.position;
        const key = keys.of(state, drawn);
        if ((soonest.get(key) ?? Number.POSITIVE_INFINITY) <= turn) continue;
        soonest.set(key, turn);
        queues[turn + walkFrom(state)]?.push(next.position);
      }
    }
  }
  return null;
}
