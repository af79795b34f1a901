// The order of the campaign, with each stage's figures. They are stored so that the page need not solve a stage to
// list it, and campaign.test.ts works each one out again.
import type { Look } from '../engine/quest.ts';

export interface StageEntry {
  /** Its file in assets/quests/campaign, without `.txt`. Its id is this after `road-`. */
  readonly file: string;
  readonly par: number;
  /** The fewest turns that win without the Ring, in a stage that has it and does not need it. */
  readonly parWithoutRing?: number;
  /** Whether making par depends on dice that the player has not been shown. */
  readonly needsLuck?: true;
  /** The stages of a side path that leaves the main one here. */
  readonly sidePath?: readonly StageEntry[];
}

export interface Chapter {
  readonly name: string;
  readonly look: Look;
  readonly stages: readonly StageEntry[];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    name: 'The Shire',
    look: 'shire',
    stages: [
      { file: '01', par: 8, sidePath: [{ file: '02', par: 9, needsLuck: true }] },
      { file: '03', par: 10, sidePath: [{ file: '04', par: 12 }] },
      { file: '05', par: 13, sidePath: [{ file: '06', par: 13, needsLuck: true }] },
    ],
  },
  {
    name: 'The Moors',
    look: 'moor',
    stages: [
      { file: '07', par: 13 },
      { file: '08', par: 15 },
      { file: '09', par: 15 },
      {
        file: '10',
        par: 16,
        sidePath: [
          { file: '11', par: 16, needsLuck: true },
          { file: '12', par: 16, needsLuck: true },
        ],
      },
    ],
  },
  { name: 'The Fallen City', look: 'town', stages: [{ file: '15', par: 21 }] },
  {
    name: 'The Mines',
    look: 'mines',
    stages: [
      { file: '13', par: 19, sidePath: [{ file: '14', par: 19 }] },
      { file: '16', par: 25, sidePath: [{ file: '17', par: 23, needsLuck: true }] },
      { file: '18', par: 25 },
    ],
  },
  {
    name: 'The High Pass',
    look: 'moor',
    stages: [
      { file: '19', par: 24, sidePath: [{ file: '20', par: 24, needsLuck: true }] },
      { file: '21', par: 29 },
    ],
  },
  {
    name: 'Mordor',
    look: 'mordor',
    stages: [
      {
        file: '22',
        par: 32,
        sidePath: [
          { file: '23', par: 30, needsLuck: true },
          { file: '24', par: 39, needsLuck: true },
        ],
      },
    ],
  },
];
