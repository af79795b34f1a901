// The Long Road, the campaign. It is loaded on demand, and docs/campaign.md explains its figures.
import stage01 from '../../assets/quests/campaign/01.txt?raw';
import stage02 from '../../assets/quests/campaign/02.txt?raw';
import stage03 from '../../assets/quests/campaign/03.txt?raw';
import stage04 from '../../assets/quests/campaign/04.txt?raw';
import stage05 from '../../assets/quests/campaign/05.txt?raw';
import stage06 from '../../assets/quests/campaign/06.txt?raw';
import stage07 from '../../assets/quests/campaign/07.txt?raw';
import stage08 from '../../assets/quests/campaign/08.txt?raw';
import stage09 from '../../assets/quests/campaign/09.txt?raw';
import stage10 from '../../assets/quests/campaign/10.txt?raw';
import stage11 from '../../assets/quests/campaign/11.txt?raw';
import stage12 from '../../assets/quests/campaign/12.txt?raw';
import stage13 from '../../assets/quests/campaign/13.txt?raw';
import stage14 from '../../assets/quests/campaign/14.txt?raw';
import stage15 from '../../assets/quests/campaign/15.txt?raw';
import stage16 from '../../assets/quests/campaign/16.txt?raw';
import stage17 from '../../assets/quests/campaign/17.txt?raw';
import stage18 from '../../assets/quests/campaign/18.txt?raw';
import stage19 from '../../assets/quests/campaign/19.txt?raw';
import stage20 from '../../assets/quests/campaign/20.txt?raw';
import stage21 from '../../assets/quests/campaign/21.txt?raw';
import stage22 from '../../assets/quests/campaign/22.txt?raw';
import stage23 from '../../assets/quests/campaign/23.txt?raw';
import stage24 from '../../assets/quests/campaign/24.txt?raw';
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
  /** The most turns that earn three stars: par, or near par where par depends on rolls that are not yet shown. */
  readonly threeStars: number;
  /** The most turns that earn two stars: near par. */
  readonly twoStars: number;
}

/** Stored so that the page need not solve a stage to list it. road.test.ts works each figure out again. */
const ROAD: readonly { text: string; par: number; needsLuck?: true }[] = [
  { text: stage01, par: 8 },
  { text: stage02, par: 9, needsLuck: true },
  { text: stage03, par: 10 },
  { text: stage04, par: 12 },
  { text: stage05, par: 13 },
  { text: stage06, par: 13, needsLuck: true },
  { text: stage07, par: 13 },
  { text: stage08, par: 15 },
  { text: stage09, par: 15 },
  { text: stage10, par: 16 },
  { text: stage11, par: 16, needsLuck: true },
  { text: stage12, par: 16, needsLuck: true },
  { text: stage13, par: 19 },
  { text: stage14, par: 19 },
  { text: stage15, par: 21 },
  { text: stage16, par: 25 },
  { text: stage17, par: 23, needsLuck: true },
  { text: stage18, par: 25 },
  { text: stage19, par: 24 },
  { text: stage20, par: 24, needsLuck: true },
  { text: stage21, par: 29 },
  { text: stage22, par: 32 },
  { text: stage23, par: 30, needsLuck: true },
  { text: stage24, par: 39, needsLuck: true },
];

/** Par and a fifth more, rounded up, and always at least two turns more. */
export function nearPar(par: number): number {
  return par + Math.max(2, Math.ceil(par / 5));
}

export const STAGES: readonly Stage[] = ROAD.map(({ text, par, needsLuck }, index) => ({
  id: `road-${String(index + 1).padStart(2, '0')}`,
  group: 'road',
  text,
  chapter: Math.floor(index / STAGES_PER_CHAPTER),
  par,
  threeStars: needsLuck ? nearPar(par) : par,
  twoStars: nearPar(par),
}));

/** The stars for a win. Undo costs none; a hint caps them at two. */
export function starsFor(stage: Stage, turns: number, hinted: boolean): 1 | 2 | 3 {
  if (turns <= stage.threeStars && !hinted) return 3;
  return turns <= stage.twoStars ? 2 : 1;
}
