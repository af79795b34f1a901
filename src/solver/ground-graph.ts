// A plain is a map where nothing changes but who stands where.
import { type Board, Tile } from './board.ts';

/** The ground squares, numbered as *spots* from the nearest to a win to the farthest. */
export interface Plain {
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

export function plainOf({ tiles, wins, strides }: Board, wait: boolean, hasOrc: boolean): Plain {
  const groundBeside = (cell: number): number[] =>
    Array.from(strides, (stride) => cell + stride).filter((next) => tiles[next] === Tile.ground);
  const all = [...tiles.keys()];
  const nextToGoal = all.filter((cell) => tiles[cell] === Tile.goal).flatMap(groundBeside);
  const ground = all.filter((cell) => tiles[cell] === Tile.ground);
  const order = new Set(ground.filter((cell) => wins[cell]));
  const firstUnwon = order.size;
  for (const cell of nextToGoal) order.add(cell);
  for (const cell of order) for (const next of groundBeside(cell)) order.add(next);
  const firstCutOff = order.size;
  const cells = [...new Set([...order, ...ground])];
  const spotOf = new Int32Array(tiles.length);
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
