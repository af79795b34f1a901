// The campaign, titled The Long Road. It is loaded on demand, and docs/campaign.md explains its figures.
import { CHAPTERS, type StageEntry } from './chapters.ts';
import type { BuiltIn } from './classics.ts';
import { type StarLimits, starLimits } from './stars.ts';

export interface Stage extends BuiltIn, StarLimits {
  /** Its index in `CHAPTERS`. */
  readonly chapter: number;
  /** Its place on the main path, from 1. Null on a side path. */
  readonly number: number | null;
  /** On a side path, the id of the stage before it. */
  readonly parent?: string;
  readonly par: number;
  readonly parWithoutRing: number | null;
}

const FILES = import.meta.glob<string>('../../assets/quests/campaign/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function stageOf({ file, par, parWithoutRing, needsLuck }: StageEntry, chapter: number): Omit<Stage, 'number'> {
  const text = FILES[`../../assets/quests/campaign/${file}.txt`];
  if (!text) throw new Error(`chapters.ts lists ${file}.txt, which is not in assets/quests/campaign.`);
  const id = `road-${file}`;
  return {
    id,
    group: 'road',
    text,
    chapter,
    par,
    parWithoutRing: parWithoutRing ?? null,
    ...starLimits(par, needsLuck),
  };
}

function listStages(): Stage[] {
  const stages: Stage[] = [];
  let number = 0;
  for (const [chapter, { stages: entries }] of CHAPTERS.entries()) {
    for (const entry of entries) {
      stages.push({ ...stageOf(entry, chapter), number: ++number });
      for (const side of entry.sidePath ?? []) {
        stages.push({ ...stageOf(side, chapter), number: null, parent: stages.at(-1)?.id });
      }
    }
  }
  return stages;
}

/** In playing order. A side path follows the stage that it leaves. */
export const STAGES: readonly Stage[] = listStages();
export const MAIN_PATH: readonly Stage[] = STAGES.filter(({ number }) => number !== null);
export const FINALE = MAIN_PATH.at(-1) as Stage;
