import { isCheat, type Move, type NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import { actionLogOf } from './action-log-cache.ts';
import type { JobOptions } from './budget.ts';
import { bestOf, gameOfChanceTable } from './hint.ts';
import type { MoveOdds } from './odds-table.ts';

export interface Mistake {
  /** Counted from 1, so the odds before it are at `turn - 1`. */
  readonly turn: number;
  readonly played: Move;
  readonly best: Move;
  readonly cost: number;
}

export interface Luck {
  /** The odds with best play, at the start and after each turn. */
  readonly odds: number[];
  /** How often this way of playing wins: the opening odds, times each step's share of the best step's odds. */
  readonly worth: number;
  readonly worst: Mistake | null;
}

/** Odds are only this exact, so a smaller loss is no mistake. */
const TIE = 1e-6;

/** How much of a game of chance was the player, and how much luck. Null for any other game, and after a cheat. */
export function luck(
  quest: Quest,
  seed: string,
  actions: readonly NamedAction[],
  options: JobOptions = {},
): Luck | null {
  const table = actions.some(isCheat) ? null : gameOfChanceTable(quest, options);
  if (!table) return null;
  const log = actionLogOf(quest, seed, actions);
  let position = log.after(0);
  const odds = [table.best(position.state)];
  let worth = odds[0] as number;
  let worst: Mistake | null = null;
  for (const [index, played] of actions.entries()) {
    const steps = table.steps(position.state);
    position = log.play(index, position).position;
    const chosen = steps.find(({ move }) => move === played);
    if (!chosen) continue;
    const best = bestOf(steps) as MoveOdds;
    const cost = best.chance - chosen.chance > TIE ? best.chance - chosen.chance : 0;
    odds.push(table.best(position.state));
    if (cost > 0) worth *= chosen.chance / best.chance;
    if (cost > (worst?.cost ?? 0)) worst = { turn: position.turn, played: chosen.move, best: best.move, cost };
  }
  return { odds, worth, worst };
}
