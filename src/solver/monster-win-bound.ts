// The part of the distance bound that allows for a win by a monster, which steps at most one square a turn.
import { charAt } from '../engine/grid.ts';
import { type MonsterKind, monsterTraits } from '../engine/pieces.ts';
import { NOWHERE, type State, terrainOf } from '../engine/state.ts';
import { type CellMap, CellType } from './cell-map.ts';
import { type Distances, NO_WAY } from './distance-bound.ts';
import { goalDistances } from './goal-distances.ts';

/** The cell types that are floor, or that the hero can turn into floor. */
const MAY_BE_FLOOR: readonly number[] = [CellType.ground, CellType.bush, CellType.key, CellType.door];

export class MonsterWinBound {
  readonly #map: CellMap;
  /** Each kind of monster that can win, with the steps from each cell to its goal. */
  readonly #winners: { readonly kind: MonsterKind; readonly distances: Distances }[] = [];

  /** `blocked` are cells that are taken for good. */
  constructor(map: CellMap, start: State, blocked: readonly number[] = []) {
    this.#map = map;
    const mayStop = (cell: number): boolean =>
      MAY_BE_FLOOR.includes(map.types[cell] as number) && !blocked.includes(cell);
    for (const kind of new Set(start.monsters.map((monster) => monster.kind))) {
      const { winsAt } = monsterTraits(kind);
      if (!winsAt) continue;
      const goals = map.all(CellType.goal).filter((cell) => {
        const place = map.place(cell);
        return charAt(terrainOf(start, place.area), place) === winsAt;
      });
      this.#winners.push({ kind, distances: goalDistances(map, goals, mayStop) });
    }
  }

  /** No monster wins in fewer turns. `NO_WAY` if none can. A search may have left out some of the start's monsters. */
  leastTurnsLeft({ monsters }: State): number {
    let least = NO_WAY;
    for (const { kind, distances } of this.#winners) {
      for (const monster of monsters) {
        if (monster.kind !== kind || monster.area === NOWHERE) continue;
        least = Math.min(least, distances[this.#map.cell(monster)] as number);
      }
    }
    return least;
  }
}
