import { findSquares } from '../src/engine/grid.ts';
import type { Quest } from '../src/engine/quest.ts';
import { setUp } from '../src/engine/setup.ts';
import { isBeside, neighbours, type Square, sameSquare } from '../src/engine/squares.ts';
import { terrainOf } from '../src/engine/state.ts';
import { CLASSICS } from '../src/quest/classics.ts';
import { mustRead } from '../src/quest/read.ts';
import { odds } from '../src/solver/odds.ts';
import { cpuTime, median, type Row } from './row.ts';

/** A new object each time, so that nothing is served from a cache. */
function freshQuest(id: string): Quest {
  return mustRead(CLASSICS.find((classic) => classic.id === id)?.text ?? '');
}

/** Textbook value iteration over the same (hero, orc) pairs: every sweep works out every pair from the sweep before. */
function plainOdds(quest: Quest): number {
  const start = setUp(quest, () => 0);
  const ground = findSquares(terrainOf(start), (char) => char === '.');
  const [doom] = findSquares(terrainOf(start), (char) => char === 'D');
  const spots = ground.length;
  const spotOf = (square: Square): number => ground.findIndex((other) => sameSquare(other, square));
  const beside = ground.map((square) =>
    neighbours(square, 8)
      .map(spotOf)
      .filter((spot) => spot >= 0),
  );
  const touching = Uint8Array.from(ground.flatMap((a) => ground.map((b) => Number(isBeside(a, b, 8)))));
  const wins = ground.map((square) => isBeside(square, doom as Square, 8));
  const before = new Float64Array(spots * spots);
  const after = new Float64Array(spots * spots);

  function afterMove(hero: number, orc: number): number {
    const row = hero * spots;
    const worth = (spot: number): number => (touching[row + spot] ? 0 : (before[row + spot] as number));
    let sum = worth(orc);
    let choices = 1;
    for (const spot of beside[orc] as number[]) {
      if (spot === hero) continue;
      sum += worth(spot);
      choices++;
    }
    let harmless = spots - 2 - (beside[hero] as number[]).length + (touching[row + orc] as number);
    let total = 0;
    for (const spot of beside[orc] as number[]) {
      if (spot === hero || touching[row + spot]) continue;
      total += (sum - worth(spot)) / (choices - 1);
      harmless--;
    }
    return (total + (harmless * sum) / choices) / (spots - 2);
  }

  for (let change = 1; change > 5e-9; ) {
    change = 0;
    for (let hero = 0; hero < spots; hero++) {
      for (let orc = 0; orc < spots; orc++) after[hero * spots + orc] = hero === orc ? 0 : afterMove(hero, orc);
    }
    for (let hero = 0; hero < spots; hero++) {
      for (let orc = 0; orc < spots; orc++) {
        let best = Number(wins[hero]);
        for (const spot of beside[hero] as number[]) best = Math.max(best, after[spot * spots + orc] as number);
        change = Math.max(change, best - (before[hero * spots + orc] as number));
        before[hero * spots + orc] = best;
      }
    }
  }
  return before[spotOf(start.hero) * spots + spotOf(start.monsters[1] as Square)] as number;
}

function memoryInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function oddsRow(): Row {
  let best: number | null = null;
  let plain = 0;
  let megabytes = 0;
  const times = Array.from({ length: 5 }, () => {
    const quest = freshQuest('middle-earth');
    const before = memoryInUse();
    const onProgress = (): void => {
      megabytes = Math.max(megabytes, memoryInUse() - before);
    };
    return cpuTime(() => {
      best = odds(quest, { onProgress }).best;
      onProgress();
    });
  });
  const plainTime = cpuTime(() => {
    plain = plainOdds(freshQuest('middle-earth'));
  });
  const agrees = Math.abs((best ?? -1) - plain) < 1e-6;
  return {
    what: 'Exact odds of Middle Earth',
    ours: `${median(times).toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
    beside: `plain value iteration ${plainTime.toFixed(0)} ms, ${agrees ? 'equal' : 'UNEQUAL'} odds`,
    target: '1 s or less, under 100 MB',
    met: agrees && median(times) <= 1000 && megabytes < 100,
  };
}

export async function benchOdds(): Promise<Row[]> {
  return [oddsRow()];
}
