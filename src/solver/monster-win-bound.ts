// The part of the distance bound that allows for a win by a monster, which steps at most one square a turn.
import { findSquares } from '../engine/grid.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { NOWHERE, type State, terrainOf } from '../engine/state.ts';
import { type CellMap, CellType } from './cell-map.ts';
import { type Distances, NO_WAY } from './distance-bound.ts';

/** The cell types that are floor, or that the hero can turn into floor. */
const MAY_BE_FLOOR: readonly number[] = [CellType.ground, CellType.bush, CellType.key, CellType.door];

function distancesTo(map: CellMap, goals: readonly number[]): Distances {
  const distances = new Uint16Array(map.types.length).fill(NO_WAY);
  const queue = [...goals];
  for (const goal of goals) distances[goal] = 0;
  for (const cell of queue) {
    for (const stride of map.strides) {
      const next = cell + stride;
      if (distances[next] !== NO_WAY || !MAY_BE_FLOOR.includes(map.types[next] as number)) continue;
      distances[next] = (distances[cell] as number) + 1;
      queue.push(next);
    }
  }
  return distances;
}

export class MonsterWinBound {
  readonly #map: CellMap;
  /** Each monster that can win, by its index, with the steps from each cell to its goal. */
  readonly #winners: (readonly [number, Distances])[] = [];

  constructor(map: CellMap, start: State) {
    this.#map = map;
    const known = new Map<string, Distances>();
    start.monsters.forEach(({ kind, area }, index) => {
      const { winsAt } = monsterTraits(kind);
      if (!winsAt || area === NOWHERE) return;
      const goals = (): number[] =>
        findSquares(terrainOf(start, area), (char) => char === winsAt).map((goal) => map.cell({ area, ...goal }));
      const distances = known.get(winsAt + area) ?? distancesTo(map, goals());
      known.set(winsAt + area, distances);
      this.#winners.push([index, distances]);
    });
  }

  /** No monster wins in fewer turns. `NO_WAY` if none can. */
  leastTurnsLeft({ monsters }: State): number {
    let least = NO_WAY;
    for (const [index, distances] of this.#winners) {
      const monster = monsters[index];
      if (monster && monster.area !== NOWHERE) least = Math.min(least, distances[this.#map.cell(monster)] as number);
    }
    return least;
  }
}
