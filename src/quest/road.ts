// The Long Road, the campaign. It is loaded on demand, and docs/road.md explains its figures.
import stage01 from '../../assets/quests/road/01.txt?raw';
import type { Look } from '../engine/quest.ts';
import type { BuiltIn } from './classics.ts';

export const CHAPTERS: readonly { name: string; look: Look; blurb: string }[] = [
  { name: 'The Shire', look: 'shire', blurb: 'Hedges, lanes and the first howl on the wind.' },
  { name: 'The Moors', look: 'moor', blurb: 'Open country under a watchful sky.' },
  { name: 'The Mines', look: 'mines', blurb: 'Narrow halls, locked doors and stairs in the dark.' },
  { name: 'Mordor', look: 'mordor', blurb: 'Ash, thorns and everything you have learned.' },
];

export interface Stage extends BuiltIn {
  /** Its index in `CHAPTERS`. */
  readonly chapter: number;
  readonly par: number;
  /** The most turns that earn three stars. */
  readonly threeStars: number;
  /** The most turns that earn two stars. */
  readonly twoStars: number;
}

export const STAGES: readonly Stage[] = [
  { id: 'road-01', group: 'road', text: stage01, chapter: 0, par: 7, threeStars: 7, twoStars: 10 },
];

/** The stars for a win. Undo costs none; a hint caps them at two. */
export function starsFor(stage: Stage, turns: number, hinted: boolean): 1 | 2 | 3 {
  if (turns <= stage.threeStars && !hinted) return 3;
  return turns <= stage.twoStars ? 2 : 1;
}
