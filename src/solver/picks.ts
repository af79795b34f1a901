import type { Pick } from '../engine/dice.ts';

/** Runs `play` once for every way that its picks can fall, and yields each result with its chance. */
export function* everyPick<T>(play: (pick: Pick) => T): Generator<readonly [result: T, chance: number]> {
  // An odometer: each wheel is one pick, and turning one forgets those after it.
  const wheels: { at: number; size: number }[] = [];
  let used = 0;
  let chance = 1;
  const pick: Pick = (size) => {
    const wheel = wheels[used] ?? { at: 0, size };
    wheels[used++] = wheel;
    chance /= size;
    return wheel.at;
  };
  do {
    used = 0;
    chance = 1;
    const result = play(pick);
    yield [result, chance];
    for (let last = wheels.at(-1); last && ++last.at === last.size; last = wheels.at(-1)) wheels.pop();
  } while (wheels.length > 0);
}
