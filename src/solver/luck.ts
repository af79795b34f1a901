import { isCheat, type Move, type NamedAction } from '../engine/actions.ts';
import { everyPick } from '../engine/every-pick.ts';
import type { Quest } from '../engine/quest.ts';
import type { State } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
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
  /**
   * About how often these steps win if best play follows them: the opening odds, times each step's share of the best
   * step's odds. It says nothing of how the player would have gone on.
   */
  readonly worth: number;
  readonly worst: Mistake | null;
  /** If a mistake ended the game: the chance that it would, and the chance that the best step would have. */
  readonly fatal: { readonly risk: number; readonly bestRisk: number } | null;
}

/** Odds are only this exact, so a smaller loss is no mistake. */
const TIE = 1e-6;

/** The chance of being caught in the turn of this move. */
function riskOf(quest: Quest, state: State, move: Move): number {
  let risk = 0;
  for (const [outcome, chance] of everyPick((pick) => step(quest, state, move, pick))) {
    if (!outcome.refusal && outcome.state.status === 'lost') risk += chance;
  }
  return risk;
}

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
  let fatal: Luck['fatal'] = null;
  for (const [index, played] of actions.entries()) {
    const before = position.state;
    const steps = table.steps(before);
    position = log.play(index, position).position;
    const chosen = steps.find(({ move }) => move === played);
    if (!chosen) continue;
    const best = bestOf(steps) as MoveOdds;
    const cost = best.chance - chosen.chance > TIE ? best.chance - chosen.chance : 0;
    odds.push(table.best(position.state));
    if (cost > 0) worth *= chosen.chance / best.chance;
    if (cost > (worst?.cost ?? 0)) worst = { turn: position.turn, played: chosen.move, best: best.move, cost };
    if (cost > 0 && position.state.status === 'lost') {
      fatal = { risk: riskOf(quest, before, chosen.move), bestRisk: riskOf(quest, before, best.move) };
    }
  }
  return { odds, worth, worst, fatal };
}
