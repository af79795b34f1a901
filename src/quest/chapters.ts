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
      { file: 'the-flower-bed', par: 12 },
      { file: '05', par: 13, sidePath: [{ file: '06', par: 13, needsLuck: true }] },
      { file: 'the-narrow-lane', par: 11 },
      { file: 'the-jetty', par: 19 },
      { file: 'round-the-hill', par: 11, parWithoutRing: 18 },
    ],
  },
  {
    name: 'The Moors',
    look: 'moor',
    stages: [
      { file: 'the-black-rider', par: 14 },
      { file: '07', par: 13 },
      { file: 'the-long-spit', par: 21 },
      { file: '08', par: 15 },
      { file: '09', par: 15 },
      { file: 'the-crossing', par: 13 },
      {
        file: '10',
        par: 16,
        sidePath: [
          { file: '11', par: 16, needsLuck: true },
          { file: '12', par: 16, needsLuck: true },
        ],
      },
      { file: 'the-barrow-guard', par: 7, parWithoutRing: 13 },
      { file: 'between-two-hunters', par: 12 },
    ],
  },
  {
    name: 'The Fallen City',
    look: 'town',
    stages: [
      { file: 'the-city-gate', par: 14 },
      { file: 'the-lock-up', par: 16 },
      { file: 'the-market-square', par: 12 },
      { file: 'the-double-lock', par: 9, parWithoutRing: 16 },
      { file: '15', par: 21 },
      { file: 'the-sentry', par: 15 },
      { file: 'after-you', par: 16 },
    ],
  },
  {
    name: 'The Mines',
    look: 'mines',
    stages: [
      { file: 'the-broken-floor', par: 13 },
      { file: '13', par: 19, sidePath: [{ file: '14', par: 19 }] },
      { file: 'the-second-warg', par: 12, parWithoutRing: 18 },
      { file: 'work-for-two', par: 19 },
      { file: '16', par: 25, sidePath: [{ file: '17', par: 23, needsLuck: true }] },
      { file: 'the-narrow-gallery', par: 12 },
      { file: 'the-riders-bridge', par: 14 },
      { file: '18', par: 25 },
    ],
  },
  {
    name: 'The High Pass',
    look: 'moor',
    stages: [
      { file: 'the-loose-stone', par: 17 },
      { file: 'the-sheepfold', par: 13 },
      { file: 'the-mountain-gate', par: 14, parWithoutRing: 21 },
      { file: '19', par: 24, sidePath: [{ file: '20', par: 24, needsLuck: true }] },
      { file: '21', par: 29 },
      { file: 'the-watcher', par: 19 },
      { file: 'the-den', par: 15 },
    ],
  },
  {
    name: 'Mordor',
    look: 'mordor',
    stages: [
      { file: 'the-thin-shadow', par: 11 },
      { file: 'the-far-bank', par: 14 },
      { file: 'bad-company', par: 13 },
      {
        file: '22',
        par: 32,
        sidePath: [
          { file: '23', par: 30, needsLuck: true },
          { file: '24', par: 39, needsLuck: true },
        ],
      },
      { file: 'the-twin-hall', par: 17 },
      { file: 'the-postern', par: 13, parWithoutRing: 22 },
      { file: 'the-fire', par: 26 },
    ],
  },
];
