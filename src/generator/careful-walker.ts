// Two measures of a puzzle: how far the goal is, and whether looking one move ahead gets there.
// The generator chooses by them, so a change to what they answer would change past daily quests.
import { type Move, movesOf } from '../engine/actions.ts';
import { Dice, firstChoice } from '../engine/dice.ts';
import { teleporterUsed } from '../engine/events.ts';
import type { Grid } from '../engine/grid.ts';
import { GROUND } from '../engine/pieces.ts';
import { advance, openingPosition, type Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { State } from '../engine/state.ts';
import { StateGraph } from './state-graph.ts';

const MOST_TURNS = 200;

/** The fewest turns that would win from a state if there were no monsters and teleporters were walls, or Infinity. */
export type WalkFrom = (state: State) => number;

/** Remembers its answers. Meant for puzzles: its work doubles with every key and door. */
export function walksOf(quest: Quest): WalkFrom {
  const graph = new StateGraph(quest);
  // With no monster to hold back, a bush is as good as ground, and the graph need not tell crushed from whole.
  const withoutBushes = new WeakMap<readonly Grid[], readonly Grid[]>();
  return (state) => {
    if (state.status === 'won') return 0;
    let areas = withoutBushes.get(state.areas);
    if (!areas) {
      areas = state.areas.map((grid) => grid.map((line) => line.replaceAll('u', GROUND)));
      withoutBushes.set(state.areas, areas);
    }
    return graph.turnsFrom(graph.explore({ ...state, areas, monsters: [] }));
  };
}

/** The monster-free walk from the start of a quest. */
export function monsterFreeWalk(quest: Quest): number {
  return walksOf(quest)(setUp(quest, firstChoice));
}

export interface WalkerGame {
  readonly result: 'won' | 'caught' | 'gave-up';
  readonly actions: readonly Move[];
}

/**
 * Plays as the careful walker: of the moves that are not fatal this turn, always the one that leaves the shortest
 * monster-free walk, and the first in reading order on a tie. It is `caught` when it has no such move.
 */
export function carefulWalk(quest: Quest, seed: string, walkFrom: WalkFrom = walksOf(quest)): WalkerGame {
  const dice = new Dice(seed);
  const actions: Move[] = [];
  let position = openingPosition(quest, dice);
  while (actions.length < MOST_TURNS) {
    let best: { move: Move; position: Position; walk: number } | null = null;
    for (const move of movesOf(quest)) {
      const next = advance(quest, dice, position, move);
      if (next.refusal || next.position.state.status === 'lost' || teleporterUsed(next.events)) continue;
      const walk = walkFrom(next.position.state);
      if (!best || walk < best.walk) best = { move, position: next.position, walk };
    }
    if (!best) return { result: 'caught', actions };
    actions.push(best.move);
    position = best.position;
    if (position.state.status === 'won') return { result: 'won', actions };
  }
  return { result: 'gave-up', actions };
}
