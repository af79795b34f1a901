/** One line of the benchmark's table. */
export interface Row {
  readonly what: string;
  readonly ours: string;
  readonly beside: string;
  /** Both are left out of a figure that has no target. */
  readonly target?: string;
  readonly met?: boolean;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

export function percentile95(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] as number;
}

/** The processor time of a job in milliseconds, which other programs disturb less than they do the clock. */
export function cpuTime(job: () => void): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The median time of each of two jobs. They take turns, after one run each to warm up. */
export function race(ours: () => void, theirs: () => void, rounds: number): [ours: number, theirs: number] {
  const times = Array.from({ length: rounds + 1 }, () => [cpuTime(ours), cpuTime(theirs)] as const).slice(1);
  return [median(times.map(([time]) => time)), median(times.map(([, time]) => time))];
}
