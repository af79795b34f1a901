import { isCheat, type Move, type NamedAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import type { JobOptions } from './budget.ts';
import { bestOf, chanceTable } from './hint.ts';
import type { Step } from './odds-table.ts';
import { Replay } from './replay.ts';

export interface Slip {
  /** Counted from 1, so the odds before it are at `turn - 1`. */
  readonly turn: number;
  readonly played: Move;
  readonly best: Move;
  readonly cost: number;
}

export interface Luck {
  /** The odds with best play, at the start and after each turn. */
  readonly odds: number[];
  /** The opening odds, cut by the share that each step worse than the best gave away. The rest was the dice. */
  readonly worth: number;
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
  let worth = odds[0] as number;
  let worst: Slip | null = null;
  for (const [index, played] of actions.entries()) {
    const steps = table.steps(position.state);
    position = replay.next(position, index);
    const chosen = steps.find(({ move }) => move === played);
    if (!chosen) continue;
    const best = bestOf(steps) as Step;
    const cost = best.chance - chosen.chance > TIE ? best.chance - chosen.chance : 0;
    odds.push(table.best(position.state));
    if (cost > 0) worth *= chosen.chance / best.chance;
    if (cost > (worst?.cost ?? 0)) worst = { turn: position.turn, played: chosen.move, best: best.move, cost };
  }
  return { odds, worth, worst };
}
