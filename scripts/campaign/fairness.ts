// What a player can achieve who sees the board and the omens, but never the dice.
import { type Move, movesOf } from '../../src/engine/actions.ts';
import { Dice } from '../../src/engine/dice.ts';
import { advance, openingPosition, type Position } from '../../src/engine/position.ts';
import type { Quest } from '../../src/engine/quest.ts';
import type { State } from '../../src/engine/state.ts';
import { type Outcome, step } from '../../src/engine/turn.ts';
import { stateNamer } from '../../src/generator/state-graph.ts';
import { solve } from '../../src/solver/solve.ts';
import { fewestTurns, seedOf } from './trials.ts';

const BUDGET = 100_000;
/** Dice that are not the stage's own. */
const OTHER_SEEDS = Array.from({ length: 12 }, (_, index) => `other ${index}`);

/** Every way that the dice can make a move turn out. */
export function* outcomesOf(quest: Quest, state: State, move: Move): Generator<Outcome> {
  const picks: { index: number; of: number }[] = [];
  do {
    let made = 0;
    yield step(quest, state, move, (of) => {
      picks[made] ??= { index: 0, of };
      return picks[made++]?.index ?? 0;
    });
    for (let last = picks.at(-1); last && ++last.index === last.of; last = picks.at(-1)) picks.pop();
  } while (picks.length > 0);
}

/** Whether some way of playing wins in `turns`, whatever the rolls that the opening omens have not shown. */
export function isCertain(quest: Quest, turns: number): boolean {
  const rollsDice = quest.areas.some(({ rows }) => /[NOt]/.test(rows.join()));
  if (!rollsDice) return fewestTurns(quest, turns) <= turns;

  const from = openingPosition(quest, new Dice(seedOf(quest)));
  const isBeyondReach = (seed: string): boolean => {
    const { result, par } = solve(quest, seed, { from, budget: BUDGET });
    return result === 'unwinnable' || (par ?? 0) > turns;
  };
  // Dice under which not even a seer could win settle it, at far less cost than trying every roll.
  if (OTHER_SEEDS.some(isBeyondReach)) return false;

  const nameOf = stateNamer();
  const known = new Map<string, boolean>();
  const moveWins = (state: State, move: Move, left: number): boolean => {
    for (const outcome of outcomesOf(quest, state, move)) {
      if (outcome.refusal || !wins(outcome.state, left - 1)) return false;
    }
    return true;
  };
  const wins = (state: State, left: number): boolean => {
    if (state.status !== 'playing' || left === 0) return state.status === 'won';
    const name = nameOf(state) + left;
    const answer = known.get(name) ?? movesOf(quest).some((move) => moveWins(state, move, left));
    known.set(name, answer);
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
  const promise = (from: Position, move: Move): number => {
    const next = advance(quest, guesses, from, move);
    if (next.refusal) return Number.POSITIVE_INFINITY;
    const { state, turn } = next.position;
    const monsters = state.monsters.filter(({ kind }) => kind === 'warg');
    const plan = solve(quest, imagined, { from: { state: { ...state, monsters }, turn, drawn: 0 }, budget: BUDGET });
    return plan.par ?? Number.POSITIVE_INFINITY;
  };

  const dice = new Dice(seedOf(quest));
  let position = openingPosition(quest, dice);
  while (position.state.status === 'playing' && position.turn < most) {
    const from = position;
    const promises = preference.map((move) => promise(from, move));
    const next = advance(quest, dice, from, preference[promises.indexOf(Math.min(...promises))] as Move);
    if (next.refusal) break;
    position = next.position;
  }
  return position.state.status === 'won' ? position.turn : Number.POSITIVE_INFINITY;
}
