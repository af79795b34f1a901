export interface JobOptions {
  /** How much work may be done. One unit is about one turn of the engine on a small map. */
  readonly budget?: number;
  /** Called now and then in a long job, with the share of the budget that is spent. */
  readonly onProgress?: (fraction: number) => void;
}

const REPORT_EVERY = 20_000;

/** Counts work and never time, so that a job gives the same answer on every machine. */
export class Work {
  readonly budget: number;
  readonly #onProgress: JobOptions['onProgress'];
  #spent = 0;
  #nextReport = REPORT_EVERY;

  constructor(budget: number, onProgress?: JobOptions['onProgress']) {
    this.budget = budget;
    this.#onProgress = onProgress;
  }

  get spent(): number {
    return this.#spent;
  }

  get isOver(): boolean {
    return this.#spent >= this.budget;
  }

  spend(units: number): void {
    this.#spent += units;
    if (this.#spent < this.#nextReport) return;
    this.#nextReport = this.#spent + REPORT_EVERY;
    this.#onProgress?.(Math.min(1, this.#spent / this.budget));
  }

  /** A smaller budget for one part of the job. What the part spends is spent here too. */
  part(units: number): Work {
    return new Part(Math.min(units, this.budget - this.#spent), this);
  }
}

class Part extends Work {
  readonly #whole: Work;

  constructor(budget: number, whole: Work) {
    super(budget);
    this.#whole = whole;
  }

  override spend(units: number): void {
    super.spend(units);
    this.#whole.spend(units);
  }
}
