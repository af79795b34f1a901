import { movesOf } from '../engine/actions.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Grid } from '../engine/grid.ts';
import type { Quest } from '../engine/quest.ts';
import type { State } from '../engine/state.ts';
import { step } from '../engine/turn.ts';

/** Gives equal states of one quest equal names. The keys in hand follow from the terrain, so they are left out. */
export function stateNamer(): (state: State) => string {
  const byText = new Map<string, number>();
  const byIdentity = new WeakMap<readonly Grid[], number>();
  return ({ areas, hero, monsters }) => {
    let terrain = byIdentity.get(areas);
    if (terrain === undefined) {
      const text = areas.join();
      terrain = byText.get(text) ?? byText.size;
      byText.set(text, terrain);
      byIdentity.set(areas, terrain);
    }
    const codes = [terrain >> 16, terrain, hero.area, hero.row, hero.col];
    for (const { row, col, omen } of monsters) codes.push(row * 256 + col, omen ? omen.row * 256 + omen.col : 0);
    return String.fromCharCode(...codes);
  };
}

export function usedTeleporter(events: readonly GameEvent[]): boolean {
  return events.some(
    (event) => event.type === 'fizzled' || (event.type === 'hero-moved' && event.how === 'teleported'),
  );
}

/** States with no orc or Nazgûl, and the fewest turns that win from each without a teleporter. */
export class Chart {
  readonly states: State[] = [];
  readonly #quest: Quest;
  readonly #nameOf = stateNamer();
  readonly #indexes = new Map<string, number>();
  /** For each state, the states that lead to it in one turn. */
  readonly #sources: number[][] = [];
  readonly #lastSteps = new Set<number>();
  #explored = 0;
  #turns: number[] | null = null;

  constructor(quest: Quest) {
    this.#quest = quest;
  }

  /** Adds all that can follow from `start`, until the chart holds `limit` states. Gives the index of `start`. */
  explore(start: State, limit: number = Number.POSITIVE_INFINITY): number {
    const index = this.#indexOf(start);
    while (this.#explored < this.states.length && this.states.length < limit) this.#expand(this.#explored++);
    return index;
  }

  /** Infinity where there is no win. A chart that reached its limit may miss a shorter way. */
  turnsFrom(index: number): number {
    this.#turns ??= this.#countBack();
    return this.#turns[index] ?? Number.POSITIVE_INFINITY;
  }

  #indexOf(state: State): number {
    const name = this.#nameOf(state);
    const known = this.#indexes.get(name);
    if (known !== undefined) return known;
    this.#indexes.set(name, this.states.length);
    this.#sources.push([]);
    return this.states.push(state) - 1;
  }

  #expand(index: number): void {
    this.#turns = null;
    for (const move of movesOf(this.#quest)) {
      const outcome = step(this.#quest, this.states[index] as State, move, () => 0);
      if (outcome.refusal || outcome.state.status === 'lost' || usedTeleporter(outcome.events)) continue;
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
