// The ground of a map where nothing changes but who stands where.
import { type CellMap, CellType } from './cell-map.ts';

/** The ground squares, numbered as *spots* from the nearest to a win to the farthest. */
export interface GroundGraph {
  readonly spots: number;
  /** As many as `spots`, or one stand-in when there is no orc. */
  readonly orcSpots: number;
  readonly spotOf: Int32Array;
  /** For each spot, those beside it. */
  readonly beside: readonly (readonly number[])[];
  /** The spots below this one win. */
  readonly firstUnwon: number;
  /** The spots from this one on are cut off from every win. */
  readonly firstCutOff: number;
  /** The spots that are one step from a goal that is not ground. */
  readonly nextToGoal: ReadonlySet<number>;
  readonly wait: boolean;
}

export function groundGraphOf({ types, wins, strides }: CellMap, wait: boolean, hasOrc: boolean): GroundGraph {
  const groundBeside = (cell: number): number[] =>
    Array.from(strides, (stride) => cell + stride).filter((next) => types[next] === CellType.ground);
  const all = [...types.keys()];
  const nextToGoal = all.filter((cell) => types[cell] === CellType.goal).flatMap(groundBeside);
  const ground = all.filter((cell) => types[cell] === CellType.ground);
  const order = new Set(ground.filter((cell) => wins[cell]));
  const firstUnwon = order.size;
  for (const cell of nextToGoal) order.add(cell);
  for (const cell of order) for (const next of groundBeside(cell)) order.add(next);
  const firstCutOff = order.size;
  const cells = [...new Set([...order, ...ground])];
  const spotOf = new Int32Array(types.length);
  cells.forEach((cell, spot) => {
    spotOf[cell] = spot;
  });
  const toSpot = (cell: number): number => spotOf[cell] as number;
  return {
    spots: cells.length,
    orcSpots: hasOrc ? cells.length : 1,
    spotOf,
    beside: cells.map((cell) => groundBeside(cell).map(toSpot)),
    firstUnwon,
    firstCutOff,
    nextToGoal: new Set(nextToGoal.map(toSpot)),
    wait,
  };
}
