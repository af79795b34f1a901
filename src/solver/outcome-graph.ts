// A small quest laid out in full, from every pick that the engine can make.
import { type Move, movesOf } from '../engine/actions.ts';
import { setUp } from '../engine/setup.ts';
import type { State } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import type { Work } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { everyPick } from './picks.ts';
import { type Cleared, isThrow, type Space } from './state-keys.ts';

/** What the dice can make of a move: each position that may follow, by number, with its chance. */
export interface Gamble {
  readonly positions: Int32Array;
  readonly chances: Float64Array;
  odds: number;
  /** The sweep in which `odds` was last worked out. */
  sweep: number;
}

interface Unexplored {
  readonly state: State;
  readonly cleared: Cleared;
}

export const WON = 0;
/** A move with more outcomes than this leads to as many positions, each with as many outcomes again. */
const LEAST_CHANCE = 1 / 20_000;
/** Charged for each position that is kept, so that the budget bounds the memory too. */
const KEEPING = 12;
const ENOUGH_TO_JUDGE = 20;

function gambleOf(outcomes: ReadonlyMap<number, number>): Gamble {
  return {
    positions: Int32Array.from(outcomes.keys()),
    chances: Float64Array.from(outcomes.values()),
    odds: 0,
    sweep: 0,
  };
}

/** Every position that play can reach, with the gambles that the player can choose among there. */
export class Tree {
  readonly choices: Gamble[][] = [[]];
  readonly #space: Space;
  readonly #work: Work;
  readonly #numbers = new Map<string, number>();
  readonly #unexplored: (Unexplored | null)[] = [null];
  /** By the position after the hero's move, which many positions share. */
  readonly #gambles = new Map<string, Gamble>();
  #isTooBig = false;

  constructor(space: Space, work: Work) {
    this.#space = space;
    this.#work = work;
  }

  /** Gives the gamble of the opening omens, or null if the quest is out of reach. */
  grow(): Gamble | null {
    const { quest, nothingCleared } = this.#space;
    const opening = new Map<number, number>();
    for (const [state, chance] of everyPick((pick) => setUp(quest, pick))) {
      this.#work.spend(5 + this.#space.board.tiles.length / 10);
      if (!this.#add(opening, state, nothingCleared, chance)) return null;
    }
    const spentBefore = this.#work.spent;
    for (let at = 1; at < this.#unexplored.length; at++) {
      const from = this.#unexplored[at] as Unexplored;
      this.#unexplored[at] = null;
      this.choices.push(movesOf(quest).flatMap((move) => this.#gambleAfter(from, move) ?? []));
      // Each position brings a new gamble or two, so a hopeless job shows itself long before the work runs out.
      const perGamble = (this.#work.spent - spentBefore) / Math.max(ENOUGH_TO_JUDGE, this.#gambles.size);
      const foreseen = this.#work.spent + 1.5 * perGamble * (this.#unexplored.length - at);
      if (this.#isTooBig || foreseen > this.#work.budget) return null;
    }
    return gambleOf(opening);
  }

  #gambleAfter(from: Unexplored, move: Move): Gamble | null {
    const space = this.#space;
    const outcomes = new Map<number, number>();
    let name: string | null = null;
    for (const [outcome, chance] of everyPick((pick) => step(space.quest, from.state, move, pick))) {
      if (outcome.refusal || this.#isTooBig) return null;
      const cleared = space.follow(from.cleared, outcome.state, outcome.events, this.#work);
      if (name === null) {
        // A throw goes by the teleporter's square, since where it ends is the dice's doing.
        const hero = outcome.events.find(isThrow)?.from ?? outcome.state.hero;
        name = space.nameOf({ ...from.state, hero }, cleared, Number(move === 'wait' && space.hasTeleporter));
        const known = this.#gambles.get(name);
        if (known) return known;
      }
      if (!this.#add(outcomes, outcome.state, cleared, chance)) return null;
    }
    const gamble = gambleOf(outcomes);
    this.#gambles.set(name as string, gamble);
    return gamble;
  }

  /** Adds an outcome to a gamble. False once the quest is seen to be out of reach. */
  #add(outcomes: Map<number, number>, state: State, cleared: Cleared, chance: number): boolean {
    let position = WON;
    if (state.status !== 'won') {
      if (state.status === 'lost' || this.#space.turnsLeft(state, cleared) === NO_WAY) return this.#hasRoom(chance);
      const name = this.#space.nameOf(state, cleared, 0);
      position = this.#numbers.get(name) ?? this.#keep(name, { state, cleared });
    }
    outcomes.set(position, (outcomes.get(position) ?? 0) + chance);
    return this.#hasRoom(chance);
  }

  #keep(name: string, position: Unexplored): number {
    this.#work.spend(KEEPING);
    this.#numbers.set(name, this.#unexplored.length);
    return this.#unexplored.push(position) - 1;
  }

  #hasRoom(chance: number): boolean {
    this.#isTooBig ||= chance < LEAST_CHANCE || this.#work.isOver;
    return !this.#isTooBig;
  }
}
