import { isCheat, type Move, type NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import { bestOf, chanceTable } from './hint.ts';
import type { Step } from './odds-table.ts';
import { Replay } from './replay.ts';
import type { JobOptions } from './work.ts';

export interface Slip {
  /** Counted from 1, so the odds before it are at `turn - 1`. */
  readonly turn: number;
  readonly played: Move;
  readonly best: Move;
  readonly cost: number;
}

/** The last of `odds` is the first, less `choices`, plus `dice`. */
export interface Luck {
  /** The odds with best play, at the start and after each turn. */
  readonly odds: number[];
  /** The odds given away by steps worse than the best. */
  readonly choices: number;
  /** The odds that the rolls gave, or took if it is negative. */
  readonly dice: number;
  readonly worst: Slip | null;
}

/** Odds are only this exact, so a smaller slip is none. */
const TIE = 1e-6;

/** Parts a game of chance into the player's doing and the dice's. Null for any other game, and after a cheat. */
export function luck(
  quest: Quest,
  seed: string,
  actions: readonly NamedAction[],
  options: JobOptions = {},
): Luck | null {
  const table = actions.some(isCheat) ? null : chanceTable(quest, options);
  if (!table) return null;
  const replay = Replay.of(quest, seed, actions);
  let position = replay.after(0);
  const odds = [table.best(position.state)];
  let choices = 0;
  let dice = 0;
  let worst: Slip | null = null;
  for (const [index, played] of actions.entries()) {
    const steps = table.steps(position.state);
    position = replay.next(position, index);
    const chosen = steps.find(({ move }) => move === played);
    if (!chosen) continue;
    const best = bestOf(steps) as Step;
    const cost = best.chance - chosen.chance > TIE ? best.chance - chosen.chance : 0;
    const after = table.best(position.state);
    odds.push(after);
    choices += cost;
    dice += after - (best.chance - cost);
    if (cost > (worst?.cost ?? 0)) worst = { turn: position.turn, played: chosen.move, best: best.move, cost };
  }
  return { odds, choices, dice, worst };
}
