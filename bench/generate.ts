import { DIFFICULTIES } from '../src/generator/generate.ts';
import { GENERATORS, SERIES } from '../src/generator/series.ts';
import { RUN_DEPTH, runBoard } from '../src/generator/series-2/run-board.ts';
import { cpuTime, median, percentile95, type Row } from './row.ts';

const SEEDS = 40;
const TARGET_MS = 1000;

function rowOf(what: string, make: (seed: string, index: number) => void): Row {
  const times = Array.from({ length: SEEDS }, (_, index) => cpuTime(() => make(`bench ${index}`, index)));
  const slow = percentile95(times);
  return {
    what: `${what}: 95th percentile of ${SEEDS} seeds`,
    ours: `${slow.toFixed(0)} ms`,
    beside: `median ${median(times).toFixed(0)} ms`,
    target: `${TARGET_MS} ms`,
    met: slow <= TARGET_MS,
  };
}

export async function benchGenerate(): Promise<Row[]> {
  const quests = SERIES.flatMap((series) =>
    DIFFICULTIES.map((difficulty) =>
      rowOf(`Generate a quest of series ${series}, ${difficulty}`, (seed) => GENERATORS[series](seed, difficulty)),
    ),
  );
  return [...quests, rowOf('Generate a run’s board', (seed, index) => runBoard(seed, 1 + (index % RUN_DEPTH)))];
}
