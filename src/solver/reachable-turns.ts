import { movesOf } from '../engine/actions.ts';
import { everyPick } from '../engine/every-pick.ts';
import type { State } from '../engine/state.ts';
import { type Outcome, step } from '../engine/turn.ts';
import type { Budget } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import type { SearchSpace, Tracked } from './search-space.ts';

export interface Turn {
  readonly before: State;
  readonly outcome: Outcome;
  /** States are numbered from 0 in the order that they are explored. */
  readonly from: number;
  /** `none` after a refusal or an ending, and `hopeless` where the distance bound rules out a win. */
  readonly to: number | 'none' | 'hopeless';
}

/** Every move under every pick from every state that play can reach, nearest first, for as long as the budget lasts. */
export function* reachableTurns(space: SearchSpace, budget: Budget): Generator<Turn> {
  const moves = movesOf(space.quest);
  const queue: Tracked[] = [{ state: space.start, cleared: space.nothingCleared }];
  const numbers = new Map<number, number>();

  function destination(from: Tracked, outcome: Outcome): Turn['to'] {
    if (outcome.refusal || outcome.state.status !== 'playing') return 'none';
    const { state, events } = outcome;
    const cleared = space.afterTurn(from, state, events, budget);
    if (space.leastTurnsLeft(state, cleared) === NO_WAY) return 'hopeless';
    const key = space.keyOf(state, cleared, 0);
    const number = numbers.get(key) ?? queue.push({ state, cleared }) - 1;
    numbers.set(key, number);
    return number;
  }

  for (const [number, from] of queue.entries()) {
    for (const move of moves) {
      for (const [outcome] of everyPick((pick) => step(space.quest, from.state, move, pick))) {
        if (budget.isSpent) return;
        yield { before: from.state, outcome, from: number, to: destination(from, outcome) };
      }
    }
  }
}
