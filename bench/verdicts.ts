// How often the solver has something to say about a quest that an author has sketched, and how soon.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { mustRead } from '../src/quest/read.ts';
import { type Verdict, verdict } from '../src/solver/verdict.ts';
import { cpuTime, median, type Row } from './row.ts';
import { openRingQuest, sketchedQuest } from './sketch-quests.ts';

const TARGET_MS = 3000;
const TARGET_SHARE = 0.93;
const TARGET_MB = 300;

interface Judged {
  readonly answer: 'win' | 'proof' | 'cause' | null;
  readonly firstMs: number;
  readonly lastMs: number;
  /** The most that the whole heap took, garbage included. */
  readonly peakMb: number;
}

setFlagsFromString('--expose-gc');
/** Run before each quest, so that none is charged for the garbage of the one before. */
const collectGarbage = runInNewContext('gc') as () => void;

function answerOf({ result, actions, barredBy }: Verdict): Judged['answer'] {
  if (actions) return 'win';
  if (result === 'unwinnable') return 'proof';
  return barredBy ? 'cause' : null;
}

function judge(text: string): Judged {
  const quest = mustRead(text);
  collectGarbage();
  let peakMb = 0;
  const onProgress = (): void => {
    const heap = getHeapStatistics();
    peakMb = Math.max(peakMb, (heap.total_physical_size + heap.external_memory) / 2 ** 20);
  };
  const before = process.cpuUsage();
  let earlyMs: number | undefined;
  const onEarlyVerdict = (): void => {
    const { user, system } = process.cpuUsage(before);
    earlyMs ??= (user + system) / 1000;
  };
  let answer: Judged['answer'] = null;
  const lastMs = cpuTime(() => {
    answer = answerOf(verdict(quest, { onProgress, onEarlyVerdict }));
  });
  return { answer, firstMs: earlyMs ?? lastMs, lastMs, peakMb };
}

function rowOf(what: string, quests: number, draw: (seed: string) => string): Row {
  const all = Array.from({ length: quests }, (_, index) => judge(draw(`bench ${index}`)));
  const answered = all.filter(({ answer }) => answer);
  const [first, last] = (['firstMs', 'lastMs'] as const).map(
    (time) => answered.filter((each) => each[time] <= TARGET_MS && each.peakMb <= TARGET_MB).length,
  ) as [number, number];
  const kinds = ['win', 'proof', 'cause'].map(
    (kind) => `${kind} ${all.filter(({ answer }) => answer === kind).length}`,
  );
  const firstMs = median(answered.map((each) => each.firstMs)).toFixed(0);
  const peakMb = Math.max(...all.map((each) => each.peakMb)).toFixed(0);
  return {
    what: `Of ${quests} ${what}, those that end with a win, a proof or a cause within ${TARGET_MS / 1000} s and ${TARGET_MB} MB`,
    ours: `${last}`,
    beside: `${first} have a first answer by then, in a median of ${firstMs} ms; ${kinds.join(', ')}; largest heap ${peakMb} MB`,
    target: `${Math.ceil(quests * TARGET_SHARE)}`,
    met: last >= quests * TARGET_SHARE,
  };
}

export async function benchVerdicts(): Promise<Row[]> {
  return [
    rowOf('sketched quests', 100, sketchedQuest),
    rowOf('open maps with the Ring and a pit or a gate', 20, openRingQuest),
  ];
}
