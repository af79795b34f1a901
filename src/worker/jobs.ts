import type { NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import type { Generated } from '../generator/build-quest.ts';
import { daily } from '../generator/daily.ts';
import type { Difficulty } from '../generator/generate.ts';
import { GENERATORS, type Series } from '../generator/series.ts';
import { runBoard } from '../generator/series-2/run-board.ts';
import { type HintOptions, hint } from '../solver/hint.ts';
import { luck } from '../solver/luck.ts';
import { odds } from '../solver/odds.ts';
import { review } from '../solver/review.ts';
import { solve } from '../solver/solve.ts';
import { type Verdict, verdict } from '../solver/verdict.ts';

type Progress = (fraction: number) => void;

interface GameSoFar {
  readonly quest: Quest;
  readonly seed: string;
  readonly actions: readonly NamedAction[];
}

let last: { key: string; quest: Quest } | undefined;

/** The solver caches by quest object, and each message brings a new copy. So an equal quest reuses the last one. */
function cachedCopy(quest: Quest): Quest {
  const key = JSON.stringify(quest);
  if (last?.key !== key) last = { key, quest };
  return last.quest;
}

/** All that the page may ask of the worker. */
export const JOBS = {
  hint: (
    { quest, seed, actions, ...known }: GameSoFar & Pick<HintOptions, 'knownWin' | 'knownWinnable'>,
    onProgress: Progress,
  ): ReturnType<typeof hint> => hint(cachedCopy(quest), seed, actions, { ...known, onProgress }),
  luck: ({ quest, seed, actions }: GameSoFar): ReturnType<typeof luck> => luck(cachedCopy(quest), seed, actions),
  solve: ({ quest, seed }: Omit<GameSoFar, 'actions'>, onProgress: Progress): ReturnType<typeof solve> =>
    solve(cachedCopy(quest), seed, { onProgress }),
  odds: (quest: Quest, onProgress: Progress): ReturnType<typeof odds> => odds(cachedCopy(quest), { onProgress }),
  verdict: (quest: Quest, onProgress: Progress, onEarlyVerdict?: (early: Verdict) => void): Verdict =>
    verdict(cachedCopy(quest), { onProgress, onEarlyVerdict }),
  review: (asked: { quest: Quest; verdict: Verdict }, onProgress: Progress): ReturnType<typeof review> =>
    review(asked.quest, asked.verdict, { onProgress }),
  generate: (request: { seed: string; difficulty: Difficulty; series?: Series }, onProgress: Progress): Generated =>
    GENERATORS[request.series ?? 1](request.seed, request.difficulty, onProgress),
  runBoard: ({ seed, depth }: { seed: string; depth: number }, onProgress: Progress): Generated =>
    runBoard(seed, depth, onProgress),
  daily: (date: string): ReturnType<typeof daily> => daily(date),
};

export type JobName = keyof typeof JOBS;
export type Question<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
export type Report =
  | { readonly progress: number }
  | { readonly early: unknown }
  | { readonly answer: unknown }
  | { readonly failure: string };
