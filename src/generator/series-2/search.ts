// Series 2's own searches. They must always give up at the same point, so they cannot use the solver, which may improve.
import { movesOf } from '../../engine/actions.ts';
import { firstChoice } from '../../engine/dice.ts';
import type { Quest } from '../../engine/quest.ts';
import { setUp } from '../../engine/setup.ts';
import type { State } from '../../engine/state.ts';
import { StateKeys } from '../../engine/state-key.ts';
import { step } from '../../engine/turn.ts';
import type { WalkFrom } from '../careful-walker.ts';
import { StateGraph } from '../state-graph.ts';

const MOST_STATES = 6000;

/**
 * The par of a quest that rolls no dice, by A*. Infinity if it is proved that no win takes `longest` turns or fewer,
 * and null if the search gave up.
 */
export function findPar(quest: Quest, walkFrom: WalkFrom, longest: number = Number.POSITIVE_INFINITY): number | null {
  const moves = movesOf(quest);
  const keys = new StateKeys();
  const soonest = new Map<string, number>();
  // Filed by the least par that a win through the state could have.
  const queues: { state: State; turn: number; key: string }[][] = [];
  const add = (state: State, turn: number): void => {
    const least = turn + walkFrom(state);
    if (least > longest || !Number.isFinite(least)) return;
    const key = keys.of(state);
    if ((soonest.get(key) ?? Number.POSITIVE_INFINITY) <= turn) return;
    soonest.set(key, turn);
    while (queues.length <= least) queues.push([]);
    queues[least]?.push({ state, turn, key });
  };
  add(setUp(quest, firstChoice), 0);
  for (const queue of queues) {
    for (let from = queue.pop(); from; from = queue.pop()) {
      if (from.state.status === 'won') return from.turn;
      if (soonest.size > MOST_STATES) return null;
      if (soonest.get(from.key) !== from.turn) continue;
      for (const move of moves) {
        const outcome = step(quest, from.state, move, firstChoice);
        if (!outcome.refusal && outcome.state.status !== 'lost') add(outcome.state, from.turn + 1);
      }
    }
  }
  return Number.POSITIVE_INFINITY;
}

/** Whether it is proved that, wherever the hero can stay uncaught for ever, there is still a way to win. */
export function cannotGetStuck(quest: Quest): boolean {
  const graph = new StateGraph(quest);
  graph.explore(setUp(quest, firstChoice), MOST_STATES);
  if (graph.states.length >= MOST_STATES) return false;
  const nextOf = (state: State): number[] =>
    movesOf(quest).flatMap((move) => {
      const outcome = step(quest, state, move, firstChoice);
      return outcome.refusal || outcome.state.status === 'lost' ? [] : [graph.explore(outcome.state)];
    });
  const hopeless = new Map<number, number[]>();
  graph.states.forEach((state, index) => {
    if (!Number.isFinite(graph.turnsFrom(index))) hopeless.set(index, nextOf(state));
  });
  // Strikes off the states that can only end in capture, until none is left or the rest lead to one another.
  for (let before = -1; hopeless.size !== before; ) {
    before = hopeless.size;
    for (const [index, next] of hopeless) if (!next.some((each) => hopeless.has(each))) hopeless.delete(index);
  }
  return hopeless.size === 0;
}
