import alea from 'seedrandom/lib/alea';

/** Chooses an index below `n`. All chance in the rules goes through one of these. */
export type Picker = (n: number) => number;

/** Always the first choice, for a caller to whom the dice make no difference. */
export const firstChoice: Picker = () => 0;

/** A game's one stream of numbers. It can be read again from any point, which is how undo repeats the rolls. */
export class Dice {
  readonly #next: () => number;
  readonly #rolls: number[] = [];

  constructor(seed: string) {
    this.#next = alea(seed);
  }

  /** The pick among `n` that is made when `drawn` numbers have been drawn before it. */
  pick(drawn: number, n: number): number {
    while (this.#rolls.length <= drawn) this.#rolls.push(this.#next());
    return Math.floor((this.#rolls[drawn] as number) * n);
  }
}

export function pickFrom<T>(choices: readonly T[], pick: Picker): T {
  return choices[pick(choices.length)] as T;
}
