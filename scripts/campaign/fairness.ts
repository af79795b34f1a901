// What a player can achieve who sees the board and the omens, but never the dice.
import { type Move, movesOf } from '../../src/engine/actions.ts';
import { Dice } from '../../src/engine/dice.ts';
import { everyPick } from '../../src/engine/every-pick.ts';
import { monsterTraits } from '../../src/engine/pieces.ts';
import { advance, openingPosition, type Position } from '../../src/engine/position.ts';
import type { Quest } from '../../src/engine/quest.ts';
import type { State } from '../../src/engine/state.ts';
import { StateKeys } from '../../src/engine/state-key.ts';
import { step } from '../../src/engine/turn.ts';
import { solve } from '../../src/solver/solve.ts';
import { usesDice } from '../../src/solver/uses-dice.ts';
import { fewestTurns, seedOf } from './trials.ts';

const BUDGET = 100_000;
/** Dice that are not the stage's own. */
const OTHER_SEEDS = Array.from({ length: 12 }, (_, index) => `other ${index}`);

/** Whether some way of playing wins in `turns`, whatever the rolls that the opening omens have not shown. */
export function isCertain(quest: Quest, turns: number): boolean {
  const from = openingPosition(quest, new Dice(seedOf(quest)));
  if (!usesDice(from.state)) return fewestTurns(quest, turns) <= turns;

  const isBeyondReach = (seed: string): boolean => {
    const { result, par } = solve(quest, seed, { from, budget: BUDGET });
    return result === 'unwinnable' || (par ?? 0) > turns;
  };
  // One seed with no win in time settles it, at far less cost than trying every roll.
  if (OTHER_SEEDS.some(isBeyondReach)) return false;

  const keys = new StateKeys();
  const known = new Map<string, boolean>();
  const moveWins = (state: State, move: Move, left: number): boolean => {
    for (const [outcome] of everyPick((pick) => step(quest, state, move, pick))) {
      if (outcome.refusal || !wins(outcome.state, left - 1)) return false;
    }
    return true;
  };
  const wins = (state: State, left: number): boolean => {
    if (state.status !== 'playing' || left === 0) return state.status === 'won';
    const key = keys.of(state) + left;
    const answer = known.get(key) ?? movesOf(quest).some((move) => moveWins(state, move, left));
    known.set(key, answer);
    return answer;
  };
  return wins(from.state, turns);
}

/**
 * The turns taken, with no undo, by a player who steps clear of the omens on show and otherwise plans for the wargs
 * alone. Of equally good moves it takes the first in `preference`. Infinity if it is caught or needs more than `most`.
 */
export function turnsWithoutForesight(quest: Quest, preference: readonly Move[], most: number): number {
  const [imagined = ''] = OTHER_SEEDS;
  const guesses = new Dice(imagined);
  const turnsAfter = (from: Position, move: Move): number => {
    const next = advance(quest, guesses, from, move);
    if (next.refusal) return Number.POSITIVE_INFINITY;
    const { state, turn } = next.position;
    const monsters = state.monsters.filter(({ kind }) => !monsterTraits(kind).rollsDice);
    const plan = solve(quest, imagined, { from: { state: { ...state, monsters }, turn, drawn: 0 }, budget: BUDGET });
    return plan.par ?? Number.POSITIVE_INFINITY;
  };

  const dice = new Dice(seedOf(quest));
  let position = openingPosition(quest, dice);
  while (position.state.status === 'playing' && position.turn < most) {
    const from = position;
    const turns = preference.map((move) => turnsAfter(from, move));
    const next = advance(quest, dice, from, preference[turns.indexOf(Math.min(...turns))] as Move);
    if (next.refusal) break;
    position = next.position;
  }
  return position.state.status === 'won' ? position.turn : Number.POSITIVE_INFINITY;
}
