import { type CellMap, CellType } from './cell-map.ts';
import { type Distances, NO_WAY } from './distance-bound.ts';

/**
 * The steps from each cell to the nearest of `goals`, for someone who may stop only where `mayStop` says. Any cell can
 * be the start. A step onto a passage ends on its partner.
 */
export function goalDistances(map: CellMap, goals: readonly number[], mayStop: (cell: number) => boolean): Distances {
  const { types, strides } = map;
  const distances = new Uint16Array(types.length).fill(NO_WAY);
  const queue = [...goals];
  for (const goal of goals) distances[goal] = 0;
  for (const cell of queue) {
    const entrance = types[cell] === CellType.passage ? map.partner(cell) : cell;
    for (let way = 0; way < strides.length; way++) {
      const from = entrance + (strides[way] as number);
      if (distances[from] !== NO_WAY || types[from] === CellType.solid) continue;
      distances[from] = Math.min((distances[cell] as number) + 1, NO_WAY - 1);
      if (mayStop(from)) queue.push(from);
    }
  }
  return distances;
}
