import type { Picker } from './dice.ts';

/** Runs `play` once for every way that its picks can fall, and yields each result with its chance. */
export function* everyPick<T>(play: (pick: Picker) => T): Generator<readonly [result: T, chance: number]> {
  // Each run advances the last pick that has choices left, and starts the picks after it afresh.
  const picks: { at: number; size: number }[] = [];
  let used = 0;
  let chance = 1;
  const pick: Picker = (size) => {
    const choice = picks[used] ?? { at: 0, size };
    picks[used++] = choice;
    chance /= size;
    return choice.at;
  };
  do {
    used = 0;
    chance = 1;
    const result = play(pick);
    yield [result, chance];
    for (let last = picks.at(-1); last && ++last.at === last.size; last = picks.at(-1)) picks.pop();
  } while (picks.length > 0);
}
