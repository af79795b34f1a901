// Endless's run: ten boards, three lives, and a few uses of the Ring for the whole way.
import type { Game } from '../game/game.ts';
import type { RunStanding } from '../storage/runs.ts';
import { count } from '../text/names.ts';

export const RUN_BOARDS = 10;
export const LIVES = 3;
const FIRST_RING_USES = 3;

/** A board's points, which are multiplied by its depth. */
const POINTS = { atPar: 100, lessForEachTurnOver: 5, least: 20 };
const POINTS_FOR_LIFE_LEFT = 500;

export function newRun(seed: string): RunStanding {
  return { seed, depth: 1, lives: LIVES, ringUses: FIRST_RING_USES, score: 0, over: false };
}

/** Where a run stands once a game of its board has ended. `par` is the board's par without the Ring. */
export function afterBoard(before: RunStanding, par: number, { quest, state, position }: Game): RunStanding {
  const spent = quest.ring - state.ring.uses;
  const ringUses = before.ringUses - spent;
  if (state.status !== 'won') return { ...before, ringUses, lives: before.lives - 1, over: before.lives === 1 };
  const turnsOver = Math.max(0, position.turn - par);
  const over = before.depth === RUN_BOARDS;
  const points = before.depth * Math.max(POINTS.least, POINTS.atPar - POINTS.lessForEachTurnOver * turnsOver);
  return {
    ...before,
    depth: before.depth + 1,
    ringUses: ringUses + Number(spent === 0 && turnsOver === 0),
    score: before.score + points + (over ? POINTS_FOR_LIFE_LEFT * before.lives : 0),
    over,
  };
}

/** Such as "6 of 10 boards, 1,840 points". */
export function tellRun({ depth, score }: Pick<RunStanding, 'depth' | 'score'>): string {
  return `${depth - 1} of ${RUN_BOARDS} boards, ${count(score, 'point')}`;
}

/** What the end of a board's game has done to the run. */
export function tellBoardEnd(before: RunStanding, after: RunStanding): string {
  if (after.over) return `The run is ${after.lives > 0 ? 'won' : 'over'}: ${tellRun(after)}.`;
  if (after.lives < before.lives) return `${count(after.lives, 'life', 'lives')} left.`;
  const bonus = after.ringUses > before.ringUses ? ' Par without the Ring earns one more use of it.' : '';
  return `${count(after.score - before.score, 'point')}.${bonus}`;
}
