export interface JobOptions {
  /** How much work may be done. One unit is about one turn of the engine on a small map. */
  readonly budget?: number;
  /** Called now and then in a long job, with the share of the budget that is spent. */
  readonly onProgress?: (fraction: number) => void;
}

const REPORT_EVERY = 20_000;

/** Counts work and never time, so that a job gives the same answer on every machine. */
export class Budget {
  readonly limit: number;
  readonly #onProgress: JobOptions['onProgress'];
  readonly #whole: Budget | undefined;
  #spent = 0;
  #nextReport = REPORT_EVERY;

  /** What is spent is spent from `whole` too. */
  constructor(limit: number, onProgress?: JobOptions['onProgress'], whole?: Budget) {
    this.limit = limit;
    this.#onProgress = onProgress;
    this.#whole = whole;
  }

  get spent(): number {
    return this.#spent;
  }

  get isSpent(): boolean {
    return this.#spent >= this.limit;
  }

  spend(units: number): void {
    this.#spent += units;
    this.#whole?.spend(units);
    if (this.#spent < this.#nextReport) return;
    this.#nextReport = this.#spent + REPORT_EVERY;
    this.#onProgress?.(Math.min(1, this.#spent / this.limit));
  }

  /** A smaller budget for one part of the job. What the part spends is spent here too. */
  part(units: number): Budget {
    return new Budget(Math.min(units, this.limit - this.#spent), undefined, this);
  }
}
