import { Dice } from '../engine/dice.ts';

/** The generator's own stream of choices, apart from the dice of the game that it makes. */
export class Random {
  readonly #dice: Dice;
  #drawn = 0;

  constructor(seed: string) {
    this.#dice = new Dice(seed);
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + this.#dice.pick(this.#drawn++, high - low + 1);
  }

  oneIn(n: number): boolean {
    return this.between(1, n) === 1;
  }

  among<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }
}
