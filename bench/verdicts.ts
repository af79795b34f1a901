// How often the solver has something to say about a quest that an author has sketched, and how soon.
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
}

function answerOf({ result, actions, barredBy }: Verdict): Judged['answer'] {
  if (actions) return 'win';
  if (result === 'unwinnable') return 'proof';
  return barredBy ? 'cause' : null;
}

function judge(text: string): Judged {
  const quest = mustRead(text);
  const before = process.cpuUsage();
  let earlyMs: number | undefined;
  const onEarlyVerdict = (): void => {
    const { user, system } = process.cpuUsage(before);
    earlyMs ??= (user + system) / 1000;
  };
  let answer: Judged['answer'] = null;
  const lastMs = cpuTime(() => {
    answer = answerOf(verdict(quest, { onEarlyVerdict }));
  });
  return { answer, firstMs: earlyMs ?? lastMs, lastMs };
}

function rowOf(what: string, quests: number, draw: (seed: string) => string): Row {
  const all = Array.from({ length: quests }, (_, index) => judge(draw(`bench ${index}`)));
  const answered = all.filter(({ answer }) => answer);
  const [first, last] = (['firstMs', 'lastMs'] as const).map(
    (time) => answered.filter((each) => each[time] <= TARGET_MS).length,
  ) as [number, number];
  const kinds = ['win', 'proof', 'cause'].map(
    (kind) => `${kind} ${all.filter(({ answer }) => answer === kind).length}`,
  );
  const firstMs = median(answered.map((each) => each.firstMs)).toFixed(0);
  return {
    what: `Of ${quests} ${what}, those that end with a win, a proof or a cause within ${TARGET_MS / 1000} s`,
    ours: `${last}`,
    beside: `${first} have a first answer by then, in a median of ${firstMs} ms; ${kinds.join(', ')}`,
    target: `${Math.ceil(quests * TARGET_SHARE)}`,
    met: last >= quests * TARGET_SHARE,
  };
}

export async function benchVerdicts(): Promise<Row[]> {
  const sketches = rowOf('sketched quests', 100, sketchedQuest);
  // The peak of the whole process, so it is this benchmark's own only when that is run alone.
  const peakMb = process.resourceUsage().maxRSS / 1024;
  const memory = {
    what: 'Peak memory of the process that judged them',
    ours: `${peakMb.toFixed(0)} MB`,
    beside: 'Node and the bundler included',
    target: `${TARGET_MB} MB`,
    met: peakMb <= TARGET_MB,
  };
  return [sketches, memory, rowOf('open maps with the Ring and a pit or a gate', 20, openRingQuest)];
}
