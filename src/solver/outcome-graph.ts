// Every position of a small quest, from every pick that the engine can make.
import { type Move, movesOf } from '../engine/actions.ts';
import { teleporterUsed } from '../engine/events.ts';
import { everyPick } from '../engine/every-pick.ts';
import { setUp } from '../engine/setup.ts';
import { isDirection } from '../engine/squares.ts';
import { type State, withChanges } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import type { Budget } from './budget.ts';
import type { Cleared } from './cleared-squares.ts';
import { NO_WAY } from './distance-bound.ts';
import type { SearchSpace, Tracked } from './search-space.ts';
import { canUse } from './shortcuts.ts';

/** What the dice can make of a move: each position that may follow, by number, with its chance. */
export interface Distribution {
  readonly positions: Int32Array;
  readonly chances: Float64Array;
  odds: number;
  /** The sweep in which `odds` was last worked out. */
  sweep: number;
}

export const WON = 0;
/** A move with more outcomes than this leads to as many positions, each with as many outcomes again. */
const LEAST_CHANCE = 1 / 20_000;
/** Charged for each position that is kept, so that the budget bounds the memory too. */
const STORAGE_COST = 12;
const LEAST_SAMPLE = 20;

function distributionOf(outcomes: ReadonlyMap<number, number>): Distribution {
  return {
    positions: Int32Array.from(outcomes.keys()),
    chances: Float64Array.from(outcomes.values()),
    odds: 0,
    sweep: 0,
  };
}

/** Every position that play can reach, with the distribution of each move there. */
export class OutcomeGraph {
  readonly choices: Distribution[][] = [[]];
  readonly #space: SearchSpace;
  readonly #budget: Budget;
  readonly #numbers = new Map<number, number>();
  readonly #unexplored: (Tracked | null)[] = [null];
  /** By the position after the hero's move, which many positions share. */
  readonly #shared = new Map<number, Distribution>();
  readonly #sharesOutcomes: boolean;
  #distributionCount = 0;
  #isTooBig = false;

  constructor(space: SearchSpace, budget: Budget) {
    this.#space = space;
    this.#budget = budget;
    this.#sharesOutcomes = canUse('shareOutcomes', space.quest);
  }

  /** Gives the distribution of the opening positions, or null if the quest is out of reach. */
  build(): Distribution | null {
    const { quest, nothingCleared } = this.#space;
    const opening = new Map<number, number>();
    for (const [state, chance] of everyPick((pick) => setUp(quest, pick))) {
      this.#budget.spend(5 + this.#space.cells.size / 10);
      if (!this.#add(opening, state, nothingCleared, chance)) return null;
    }
    const spentBefore = this.#budget.spent;
    for (let at = 1; at < this.#unexplored.length; at++) {
      const from = this.#unexplored[at] as Tracked;
      this.#unexplored[at] = null;
      this.choices.push(movesOf(quest).flatMap((move) => this.#distributionAfter(from, move) ?? []));
      // Each position brings a new distribution or two, so a hopeless job shows itself long before the budget runs out.
      const costOfEach = (this.#budget.spent - spentBefore) / Math.max(LEAST_SAMPLE, this.#distributionCount);
      const foreseen = this.#budget.spent + 1.5 * costOfEach * (this.#unexplored.length - at);
      if (this.#isTooBig || foreseen > this.#budget.limit) return null;
    }
    return distributionOf(opening);
  }

  #distributionAfter(from: Tracked, move: Move): Distribution | null {
    const space = this.#space;
    const outcomes = new Map<number, number>();
    let key: number | null = null;
    for (const [outcome, chance] of everyPick((pick) => step(space.quest, from.state, move, pick))) {
      if (outcome.refusal || this.#isTooBig) return null;
      const { state, events } = outcome;
      const cleared = space.afterTurn(from, state, events, this.#budget);
      if (key === null && this.#sharesOutcomes) {
        // After a teleporter the hero's square is up to the dice, so the teleporter's own square stands for it.
        const moved = withChanges(from.state, { hero: teleporterUsed(events) ?? state.hero, keys: state.keys });
        // Waiting on a teleporter does not set it off, so it differs from stepping onto it.
        key = space.keyOf(moved, cleared, Number(!isDirection(move) && space.hasTeleporter));
        const known = this.#shared.get(key);
        if (known) return known;
      }
      if (!this.#add(outcomes, state, cleared, chance)) return null;
    }
    const distribution = distributionOf(outcomes);
    this.#distributionCount++;
    if (key !== null) this.#shared.set(key, distribution);
    return distribution;
  }

  /** Adds one outcome of a move to the others. False once the quest is seen to be out of reach. */
  #add(outcomes: Map<number, number>, state: State, cleared: Cleared | null, chance: number): boolean {
    let position = WON;
    if (state.status !== 'won') {
      const isLost = state.status === 'lost' || this.#space.leastTurnsLeft(state, cleared) === NO_WAY;
      if (isLost) return this.#hasRoom(chance);
      const key = this.#space.keyOf(state, cleared, 0);
      position = this.#numbers.get(key) ?? this.#keep(key, { state, cleared });
    }
    outcomes.set(position, (outcomes.get(position) ?? 0) + chance);
    return this.#hasRoom(chance);
  }

  #keep(key: number, position: Tracked): number {
    this.#budget.spend(STORAGE_COST);
    this.#numbers.set(key, this.#unexplored.length);
    return this.#unexplored.push(position) - 1;
  }

  #hasRoom(chance: number): boolean {
    this.#isTooBig ||= chance < LEAST_CHANCE || this.#budget.isSpent;
    return !this.#isTooBig;
  }
}
