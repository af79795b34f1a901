import { movesOf } from '../engine/actions.ts';
import { firstChoice } from '../engine/dice.ts';
import { teleporterUsed } from '../engine/events.ts';
import type { Quest } from '../engine/quest.ts';
import type { State } from '../engine/state.ts';
import { StateKeys } from '../engine/state-key.ts';
import { step } from '../engine/turn.ts';

/** States with no monster that rolls dice, and the fewest turns that win from each without a teleporter. */
export class StateGraph {
  readonly states: State[] = [];
  readonly #quest: Quest;
  readonly #keys = new StateKeys();
  readonly #indexes = new Map<string, number>();
  /** For each state, the states that lead to it in one turn. */
  readonly #sources: number[][] = [];
  readonly #lastSteps = new Set<number>();
  #explored = 0;
  #turns: number[] | null = null;

  constructor(quest: Quest) {
    this.#quest = quest;
  }

  /** Adds all that can follow from `start`, until the graph holds `limit` states. Gives the index of `start`. */
  explore(start: State, limit: number = Number.POSITIVE_INFINITY): number {
    const index = this.#indexOf(start);
    while (this.#explored < this.states.length && this.states.length < limit) this.#expand(this.#explored++);
    return index;
  }

  /** Infinity where there is no win. A graph that reached its limit may miss a shorter way. */
  turnsFrom(index: number): number {
    this.#turns ??= this.#countBack();
    return this.#turns[index] ?? Number.POSITIVE_INFINITY;
  }

  #indexOf(state: State): number {
    const key = this.#keys.of(state);
    const known = this.#indexes.get(key);
    if (known !== undefined) return known;
    this.#indexes.set(key, this.states.length);
    this.#sources.push([]);
    return this.states.push(state) - 1;
  }

  #expand(index: number): void {
    this.#turns = null;
    for (const move of movesOf(this.#quest)) {
      const outcome = step(this.#quest, this.states[index] as State, move, firstChoice);
      if (outcome.refusal || outcome.state.status === 'lost' || teleporterUsed(outcome.events)) continue;
      if (outcome.state.status === 'won') this.#lastSteps.add(index);
      else this.#sources[this.#indexOf(outcome.state)]?.push(index);
    }
  }

  #countBack(): number[] {
    const turns = this.states.map((_, index) => (this.#lastSteps.has(index) ? 1 : Number.POSITIVE_INFINITY));
    const frontier = [...this.#lastSteps];
    for (const index of frontier) {
      for (const source of this.#sources[index] ?? []) {
        if (Number.isFinite(turns[source])) continue;
        turns[source] = (turns[index] as number) + 1;
        frontier.push(source);
      }
    }
    return turns;
  }
}
