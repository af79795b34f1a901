import { DIFFICULTIES, generate } from '../src/generator/generate.ts';
import { cpuTime, median, type Row } from './row.ts';

const SEEDS = 100;
const TARGET_MS = 1000;

export async function benchGenerate(): Promise<Row[]> {
  return DIFFICULTIES.map((difficulty) => {
    const times = Array.from({ length: SEEDS }, (_, seed) => cpuTime(() => generate(`bench ${seed}`, difficulty)));
    const slow = times.toSorted((a, b) => a - b)[Math.ceil(SEEDS * 0.95) - 1] as number;
    return {
      what: `Generate a quest, ${difficulty}: 95th percentile of ${SEEDS} seeds`,
      ours: `${slow.toFixed(0)} ms`,
      beside: `median ${median(times).toFixed(0)} ms`,
      target: `${TARGET_MS} ms`,
      met: slow <= TARGET_MS,
    };
  });
}
