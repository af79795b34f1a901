import { type GameEvent, teleporterUsed } from '../engine/events.ts';
import { type Grid, sizeOf } from '../engine/grid.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { type Place, sameSquare } from '../engine/squares.ts';
import { type State, terrainOf } from '../engine/state.ts';
import { hasTeleporter } from './teleporters.ts';

/** Estimates the engine's work for each turn of a search, in the units of a budget. */
export class TurnCost {
  readonly #base: number;
  readonly #hasTeleporter: boolean;
  #lastTeleport: { readonly terrain: Grid; readonly from: Place } | null = null;

  constructor(start: State) {
    const { monsters } = start;
    this.#hasTeleporter = hasTeleporter(start);
    const landing = monsters.filter(({ kind }) => monsterTraits(kind).movesAnywhere).length;
    this.#base = 0.7 + monsters.length * 0.4 + landing * 0.4 + monsters.length ** 2 / 100;
  }

  of(before: State, after: State, events: readonly GameEvent[]): number {
    const teleporter = this.#hasTeleporter && teleporterUsed(events);
    let cost = this.#base;
    if (teleporter) cost += this.#teleportCost(after, teleporter);
    if (after.areas !== before.areas) cost += terrainOf(after).length / 16;
    return cost;
  }

  /** The engine searches the area for landings, unless the teleporter and the terrain are the same as last time. */
  #teleportCost(state: State, from: Place): number {
    const terrain = terrainOf(state);
    const last = this.#lastTeleport;
    const searches = last?.terrain !== terrain || !sameSquare(last.from, from);
    this.#lastTeleport = { terrain, from };
    const { rows, cols } = sizeOf(terrain);
    return rows * cols * (Number(searches) / 8 + state.monsters.length / 80);
  }
}
