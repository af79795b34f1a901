// Value iteration over (hero, orc) on a plain: a map where nothing changes but who stands where.
import { type Board, Tile } from './board.ts';
import type { Work } from './work.ts';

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

/** A row that moves less than this has settled. Each turn risks the Nazgûl, so errors die away and cannot pile up. */
const SETTLED = 1e-10;
const PAIRS_PER_UNIT = 60;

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

/**
 * The monsters' move in closed form. Its odds are `all` times the sum of the odds over the orc's choices, plus `own`
 * times those of its staying put. The Nazgûl has `landings` squares, of which `safe` are not beside the hero. The orc
 * has `steps` squares to step to, and `blockable` of them are safe ones, which the Nazgûl may take from it.
 */
function weights(
  landings: number,
  safe: number,
  steps: number,
  blockable: number,
): readonly [all: number, own: number] {
  const unblocked = (safe - blockable) / (steps + 1);
  if (steps === 0) return [unblocked / landings, 0];
  return [(unblocked + (blockable - 1) / steps) / landings, 1 / steps / landings];
}

/** For one spot of the hero, the two weights for each spot of the orc. */
function weightsAround({ spots, orcSpots, beside }: Plain, hero: number): Float64Array {
  const near = beside[hero] as number[];
  if (orcSpots === 1) return Float64Array.of(1 - near.length / (spots - 1), 0);
  const landings = spots - 2;
  const row = new Float64Array(2 * spots);
  const far = Array.from({ length: 9 }, (_, steps) => weights(landings, landings - near.length, steps, steps));
  for (let orc = 0; orc < spots; orc++) {
    const pair = far[(beside[orc] as number[]).length] as [number, number];
    row[2 * orc] = pair[0];
    row[2 * orc + 1] = pair[1];
  }
  for (const orc of new Set([...near, ...near.flatMap((spot) => beside[spot] as number[])])) {
    const steps = (beside[orc] as number[]).filter((spot) => spot !== hero);
    const safe = landings - near.length + Number(near.includes(orc));
    row.set(weights(landings, safe, steps.length, steps.filter((spot) => !near.includes(spot)).length), 2 * orc);
  }
  return row.fill(0, 2 * hero, 2 * hero + 2);
}

function raiseTo(best: Float64Array, odds: Float64Array): void {
  for (let orc = 0; orc < odds.length; orc++) {
    if ((odds[orc] as number) > (best[orc] as number)) best[orc] = odds[orc] as number;
  }
}

/** Fills `odds` from the hero's `best` replies, and gives the largest change. */
function averageOver(odds: Float64Array, best: Float64Array, weight: Float64Array, steps: Int32Array): number {
  let change = 0;
  for (let orc = 0; orc < odds.length; orc++) {
    const own = best[orc] as number;
    let all = own;
    for (let at = orc * 8; at < orc * 8 + 8; at++) all += best[steps[at] as number] as number;
    const chance = all * (weight[2 * orc] as number) + own * (weight[2 * orc + 1] as number);
    change = Math.max(change, chance - (odds[orc] as number));
    odds[orc] = chance;
  }
  return change;
}

/** For each spot of the hero and of the orc, the odds once the hero has moved. Null if the work runs out. */
export function settle(plain: Plain, work: Work): Float64Array[] | null {
  const { orcSpots, beside, firstUnwon, firstCutOff } = plain;
  const hasOrc = orcSpots > 1;
  const odds = beside.map((_, hero) => new Float64Array(orcSpots).fill(Number(hero < firstUnwon)));
  const weight = beside.map((_, hero) => weightsAround(plain, hero));
  // Eight steps for every spot. Those that it lacks lead to one more spot, whose odds stay at nothing.
  const steps = new Int32Array(orcSpots * 8).fill(orcSpots);
  for (let spot = 0; hasOrc && spot < orcSpots; spot++) {
    steps.set(beside[spot] as number[], spot * 8);
    odds[spot]?.fill(0, spot, spot + 1);
  }
  const best = new Float64Array(orcSpots + 1);
  const unsettled = new Float64Array(plain.spots).fill(1);

  // Sweeping outward from the goal carries good news across the whole map in one pass.
  for (let moving = true; moving; ) {
    moving = false;
    for (let hero = firstUnwon; hero < firstCutOff; hero++) {
      if ((unsettled[hero] as number) < SETTLED) continue;
      if (work.isOver) return null;
      work.spend(0.2 + orcSpots / PAIRS_PER_UNIT);
      const near = beside[hero] as number[];
      const replies = plain.wait ? [...near, hero] : near;
      best.fill(Number(plain.nextToGoal.has(hero)), 0, orcSpots);
      for (const spot of replies) raiseTo(best, odds[spot] as Float64Array);
      if (hasOrc) for (const caught of [...near, hero]) best[caught] = 0;
      const change = averageOver(odds[hero] as Float64Array, best, weight[hero] as Float64Array, steps);
      unsettled[hero] = 0;
      for (const spot of replies) unsettled[spot] = (unsettled[spot] as number) + change;
      moving = true;
    }
  }
  return odds;
}
