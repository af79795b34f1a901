// The odds of any small quest.
import { firstChoice } from '../engine/dice.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { Budget } from './budget.ts';
import { looksTooLarge } from './odds-size.ts';
import { type Distribution, OutcomeGraph, WON } from './outcome-graph.ts';
import { SearchSpace } from './search-space.ts';

const TOLERANCE = 1e-13;
const OUTCOMES_PER_UNIT = 200;

function oddsOf(distribution: Distribution, odds: Float64Array): number {
  const { positions, chances } = distribution;
  let sum = 0;
  for (let at = 0; at < positions.length; at++)
    sum += (chances[at] as number) * (odds[positions[at] as number] as number);
  return sum;
}

/** Value iteration from 0 upward, so that going round in circles never counts as a win. */
function iterate(choices: readonly Distribution[][], opening: Distribution, budget: Budget): number | null {
  const odds = new Float64Array(choices.length);
  odds[WON] = 1;
  for (let sweep = 1; !budget.isSpent; sweep++) {
    let change = 0;
    let outcomes = 0;
    for (let at = choices.length - 1; at > WON; at--) {
      let best = 0;
      for (const distribution of choices[at] as Distribution[]) {
        if (distribution.sweep !== sweep) {
          distribution.odds = oddsOf(distribution, odds);
          distribution.sweep = sweep;
          outcomes += distribution.positions.length;
        }
        best = Math.max(best, distribution.odds);
        outcomes += 4;
      }
      change = Math.max(change, best - (odds[at] as number));
      odds[at] = best;
    }
    if (change < TOLERANCE) return oddsOf(opening, odds);
    budget.spend(outcomes / OUTCOMES_PER_UNIT);
  }
  return null;
}

/** The chance of winning with best play, or null if the budget runs out. */
export function enumerateOdds(quest: Quest, budget: Budget): number | null {
  const space = new SearchSpace(quest, setUp(quest, firstChoice), budget);
  if (looksTooLarge(space, budget)) return null;
  for (;;) {
    const graph = new OutcomeGraph(space, budget);
    const opening = graph.build();
    if (!opening) return null;
    if (!space.trackMoreBushes()) return iterate(graph.choices, opening, budget);
  }
}
