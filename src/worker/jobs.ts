import type { NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import { daily } from '../generator/daily.ts';
import { type Difficulty, generate } from '../generator/generate.ts';
import { hint } from '../solver/hint.ts';
import { luck } from '../solver/luck.ts';
import { odds } from '../solver/odds.ts';
import { solve } from '../solver/solve.ts';
import { verdict } from '../solver/verdict.ts';

type Progress = (fraction: number) => void;

interface Played {
  readonly quest: Quest;
  readonly seed: string;
  readonly actions: readonly NamedAction[];
}

let last: { key: string; quest: Quest } | undefined;

/** Each message brings a new copy of its quest, and the solver keeps its tables by the object. */
function known(quest: Quest): Quest {
  const key = JSON.stringify(quest);
  if (last?.key !== key) last = { key, quest };
  return last.quest;
}

/** All that the page may ask of the worker. */
export const JOBS = {
  hint: ({ quest, seed, actions }: Played, onProgress: Progress): ReturnType<typeof hint> =>
    hint(known(quest), seed, actions, { onProgress }),
  luck: ({ quest, seed, actions }: Played): ReturnType<typeof luck> => luck(known(quest), seed, actions),
  solve: ({ quest, seed }: Omit<Played, 'actions'>, onProgress: Progress): ReturnType<typeof solve> =>
    solve(known(quest), seed, { onProgress }),
  odds: (quest: Quest, onProgress: Progress): ReturnType<typeof odds> => odds(known(quest), { onProgress }),
  verdict: (quest: Quest, onProgress: Progress): ReturnType<typeof verdict> => verdict(known(quest), { onProgress }),
  generate: (order: { seed: string; difficulty: Difficulty }, onProgress: Progress): ReturnType<typeof generate> =>
    generate(order.seed, order.difficulty, onProgress),
  daily: (date: string): ReturnType<typeof daily> => daily(date),
};

export type JobName = keyof typeof JOBS;
export type Question<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
export type Report = { readonly progress: number } | { readonly answer: unknown } | { readonly failure: string };
