// When the story is told, and the totals that its ending gives. Loaded on demand, with the stages.
import type { Game } from '../game/game.ts';
import { MAIN_PATH, STAGES, type Stage } from '../quest/campaign.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { bestTurns, resultOf } from '../storage/results.ts';
import { starsWon, wonWithoutRing } from './campaign-progress.ts';

/** The chapter whose card is due: the game is its first stage, and is neither begun nor won. */
export function chapterToOpen(store: LocalStore, game: Game): number | null {
  const stage = MAIN_PATH.find(({ id }) => id === game.id);
  if (!stage || MAIN_PATH.find(({ chapter }) => chapter === stage.chapter) !== stage) return null;
  return game.position.turn === 0 && starsWon(store, stage) === 0 ? stage.chapter : null;
}

/** The chapter whose main path ends with this stage. */
export function chapterEndedBy(id: string): number | null {
  const at = MAIN_PATH.findIndex((stage) => stage.id === id);
  const chapter = MAIN_PATH[at]?.chapter;
  return chapter === undefined || MAIN_PATH[at + 1]?.chapter === chapter ? null : chapter;
}

export interface Totals {
  readonly stages: number;
  readonly stars: number;
  readonly withoutRing: number;
  /** The fewest turns of each stage that is won, added up. */
  readonly turns: number;
}

export function totalsOf(store: LocalStore, stages: readonly Stage[]): Totals {
  const sum = (figure: (stage: Stage) => number): number => stages.reduce((all, stage) => all + figure(stage), 0);
  return {
    stages: sum((stage) => Number(starsWon(store, stage) > 0)),
    stars: sum((stage) => starsWon(store, stage)),
    withoutRing: sum((stage) => Number(wonWithoutRing(store, stage) === true)),
    turns: sum((stage) => bestTurns(resultOf(store, stage.id)) ?? 0),
  };
}

/** The most that there is to win. */
export const MOST: Omit<Totals, 'turns'> = {
  stages: STAGES.length,
  stars: 3 * STAGES.length,
  withoutRing: STAGES.filter(({ parWithoutRing }) => parWithoutRing !== null).length,
};
