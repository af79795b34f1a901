// Value iteration over where the hero and the orc stand. It fills the odds table.

import type { Budget } from './budget.ts';
import type { GroundGraph } from './ground-graph.ts';

/** Each turn risks the Nazgûl, so the error that is left stays a small multiple of the last sweep's change. */
const TOLERANCE = 5e-9;
/** The share of its last change that is added to each figure again. It saves two sweeps in three on Middle Earth. */
const MOMENTUM = 0.52;
/** Momentum starts after this many sweeps, and ends after as many with no gain: plain sweeps are sure to settle. */
const MOMENTUM_SWEEPS = 10;
const PAIRS_PER_UNIT = 60;

/**
 * The monsters' move in closed form. Its odds are `all` times the sum of the odds over the orc's choices, plus `own`
 * times those of its staying put. The Nazgûl has `landings` squares, of which `safe` are not beside the hero. The orc
 * has `steps` squares to step to, and `blockable` of them are safe ones, which the Nazgûl may take from it.
 */
function weigh(landings: number, safe: number, steps: number, blockable: number): [all: number, own: number] {
  const unblocked = (safe - blockable) / (steps + 1);
  if (steps === 0) return [unblocked / landings, 0];
  return [(unblocked + (blockable - 1) / steps) / landings, 1 / steps / landings];
}

/** For each spot of the hero, the two weights for each spot of the orc. */
function weightsOf({ spots, orcSpots, beside }: GroundGraph): Float64Array[] {
  if (orcSpots === 1) return beside.map((near) => Float64Array.of(1 - near.length / (spots - 1), 0));
  const landings = spots - 2;
  // While the orc is far off, all that counts of the hero's spot is how many lie beside it.
  const far = Array.from({ length: 9 }, (_, unsafe) =>
    Float64Array.from(beside.flatMap(({ length }) => weigh(landings, landings - unsafe, length, length))),
  );
  const gaps = new Uint8Array(spots);
  return beside.map((near, hero) => {
    const weights = (far[near.length] as Float64Array).slice();
    gaps.fill(0);
    for (const spot of near) for (const next of beside[spot] as number[]) gaps[next] = 2;
    for (const spot of near) gaps[spot] = 1;
    for (let orc = 0; orc < spots; orc++) {
      if (!gaps[orc]) continue;
      const around = beside[orc] as number[];
      const isNear = Number(gaps[orc] === 1);
      let blockable = around.length - isNear;
      for (const spot of around) if (gaps[spot] === 1) blockable--;
      const [all, own] = weigh(landings, landings - near.length + isNear, around.length - isNear, blockable);
      weights[2 * orc] = all;
      weights[2 * orc + 1] = own;
    }
    return weights.fill(0, 2 * hero, 2 * hero + 2);
  });
}

/** Fills `best` with the highest of one to nine rows. Written out, since one pass is quicker than a pass for each row. */
function takeBest(best: Float64Array, rows: readonly Float64Array[]): void {
  const [a = best, b = a, c = a, d = a, e = a, f = a, g = a, h = a, i = a] = rows;
  for (let orc = 0; orc < a.length; orc++) {
    let most = a[orc] as number;
    if ((b[orc] as number) > most) most = b[orc] as number;
    if ((c[orc] as number) > most) most = c[orc] as number;
    if ((d[orc] as number) > most) most = d[orc] as number;
    if ((e[orc] as number) > most) most = e[orc] as number;
    if ((f[orc] as number) > most) most = f[orc] as number;
    if ((g[orc] as number) > most) most = g[orc] as number;
    if ((h[orc] as number) > most) most = h[orc] as number;
    if ((i[orc] as number) > most) most = i[orc] as number;
    best[orc] = most;
  }
}

/** Fills `odds` from the hero's `best` replies, and gives the largest change. */
function averageOver(odds: Float64Array, best: Float64Array, weights: Float64Array, steps: Uint16Array): number {
  let change = 0;
  for (let orc = 0; orc < odds.length; orc++) {
    const at = orc << 3;
    const own = best[orc] as number;
    const all =
      own +
      ((best[steps[at] as number] as number) + (best[steps[at | 1] as number] as number)) +
      ((best[steps[at | 2] as number] as number) + (best[steps[at | 3] as number] as number)) +
      ((best[steps[at | 4] as number] as number) + (best[steps[at | 5] as number] as number)) +
      ((best[steps[at | 6] as number] as number) + (best[steps[at | 7] as number] as number));
    const chance = all * (weights[orc << 1] as number) + own * (weights[(orc << 1) | 1] as number);
    const moved = Math.abs(chance - (odds[orc] as number));
    if (moved > change) change = moved;
    odds[orc] = chance;
  }
  return change;
}

function applyMomentum(odds: Float64Array, before: Float64Array, momentum: number): void {
  for (let orc = 0; orc < odds.length; orc++) {
    const now = odds[orc] as number;
    odds[orc] = now + momentum * (now - (before[orc] as number));
    before[orc] = now;
  }
}

/** For each spot of the hero and of the orc, the odds once the hero has moved. Null if the budget runs out. */
export function iterateTable(graph: GroundGraph, budget: Budget): Float64Array[] | null {
  const { orcSpots, beside, firstUnwon, firstCutOff } = graph;
  const hasOrc = orcSpots > 1;
  const odds = beside.map((_, hero) => new Float64Array(orcSpots).fill(Number(hero < firstUnwon)));
  // Eight steps for every spot. Those that it lacks lead to one more spot, whose odds stay at 0.
  const steps = new Uint16Array(orcSpots * 8).fill(orcSpots);
  for (let spot = 0; hasOrc && spot < orcSpots; spot++) {
    steps.set(beside[spot] as number[], spot * 8);
    odds[spot]?.fill(0, spot, spot + 1);
  }
  const weights = weightsOf(graph);
  const replies = beside.map((near, hero) => (graph.wait ? [...near, hero] : near).map((spot) => odds[spot]));
  const best = new Float64Array(orcSpots + 1);

  function update(hero: number): number {
    const rows = replies[hero] as Float64Array[];
    if (graph.nextToGoal.has(hero)) best.fill(1, 0, orcSpots);
    else takeBest(best, rows);
    if (hasOrc) {
      best[hero] = 0;
      for (const caught of beside[hero] as number[]) best[caught] = 0;
    }
    return averageOver(odds[hero] as Float64Array, best, weights[hero] as Float64Array, steps);
  }

  const before = odds.map((row) => row.slice());
  let least = Number.POSITIVE_INFINITY;
  let stalled = 0;
  for (let sweep = 0; !budget.isSpent; sweep++) {
    let change = 0;
    // Sweeping outward from the goal lets a change reach the whole map in one pass.
    for (let hero = firstUnwon; hero < firstCutOff; hero++) change = Math.max(change, update(hero));
    if (change < TOLERANCE) return odds;
    budget.spend((firstCutOff - firstUnwon) * (0.2 + orcSpots / PAIRS_PER_UNIT));
    stalled = change < least && stalled < MOMENTUM_SWEEPS ? 0 : stalled + 1;
    least = Math.min(least, change);
    const momentum = sweep >= MOMENTUM_SWEEPS && stalled < MOMENTUM_SWEEPS ? MOMENTUM : 0;
    for (const [hero, row] of odds.entries()) applyMomentum(row, before[hero] as Float64Array, momentum);
  }
  return null;
}
