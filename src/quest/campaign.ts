// The campaign, titled The Long Road. It is loaded on demand, and docs/campaign.md explains its figures.
import type { Look } from '../engine/quest.ts';
import type { BuiltIn } from './classics.ts';

export const CHAPTERS: readonly { name: string; look: Look; blurb: string }[] = [
  { name: 'The Shire', look: 'shire', blurb: 'Hedges, lanes and the first howl on the wind.' },
  { name: 'The Moors', look: 'moor', blurb: 'Ruins, reeds and old stones under a watchful sky.' },
  { name: 'The Mines', look: 'mines', blurb: 'Locked doors, dark stairs and no room to step aslant.' },
  { name: 'Mordor', look: 'mordor', blurb: 'Ash, thorns and everything you have learned.' },
];

const STAGES_PER_CHAPTER = 6;

export interface Stage extends BuiltIn {
  /** Its index in `CHAPTERS`. */
  readonly chapter: number;
  readonly par: number;
  /** The most turns that earn three stars: par, or `nearPar` where making par takes lucky dice. */
  readonly threeStars: number;
  /** The most turns that earn two stars: `nearPar`. */
  readonly twoStars: number;
}

/** Each stage's text, by the path of its file. The file `07.txt` is the stage `road-07`. */
const FILES = import.meta.glob<string>('../../assets/quests/campaign/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Stored so that the page need not solve a stage to list it. campaign.test.ts works each figure out again. */
const PARS: Readonly<Record<string, { par: number; needsLuck?: true }>> = {
  'road-01': { par: 8 },
  'road-02': { par: 9, needsLuck: true },
  'road-03': { par: 10 },
  'road-04': { par: 12 },
  'road-05': { par: 13 },
  'road-06': { par: 13, needsLuck: true },
  'road-07': { par: 13 },
  'road-08': { par: 15 },
  'road-09': { par: 15 },
  'road-10': { par: 16 },
  'road-11': { par: 16, needsLuck: true },
  'road-12': { par: 16, needsLuck: true },
  'road-13': { par: 19 },
  'road-14': { par: 19 },
  'road-15': { par: 21 },
  'road-16': { par: 25 },
  'road-17': { par: 23, needsLuck: true },
  'road-18': { par: 25 },
  'road-19': { par: 24 },
  'road-20': { par: 24, needsLuck: true },
  'road-21': { par: 29 },
  'road-22': { par: 32 },
  'road-23': { par: 30, needsLuck: true },
  'road-24': { par: 39, needsLuck: true },
};

/** Par and a fifth more, rounded up, and always at least two turns more. */
export function nearPar(par: number): number {
  return par + Math.max(2, Math.ceil(par / 5));
}

function stageOf(path: string, index: number): Stage {
  const id = path.replace(/.*\/(.*)\.txt$/, 'road-$1');
  const figures = PARS[id];
  if (!figures) throw new Error(`${id} has no par. Add it to src/quest/campaign.ts.`);
  const { par, needsLuck } = figures;
  return {
    id,
    group: 'road',
    text: FILES[path] as string,
    chapter: Math.floor(index / STAGES_PER_CHAPTER),
    par,
    threeStars: needsLuck ? nearPar(par) : par,
    twoStars: nearPar(par),
  };
}

export const STAGES: readonly Stage[] = Object.keys(FILES).sort().map(stageOf);
