// `solve` over the campaign's main path, beside the search that anyone would write first.
import { movesOf } from '../src/engine/actions.ts';
import { Dice } from '../src/engine/dice.ts';
import { advance, openingPosition } from '../src/engine/position.ts';
import type { Quest } from '../src/engine/quest.ts';
import { StateKeys } from '../src/engine/state-key.ts';
import { MAIN_PATH } from '../src/quest/campaign.ts';
import { mustRead } from '../src/quest/read.ts';
import { solve } from '../src/solver/solve.ts';
import { type Row, race } from './row.ts';

const LEAST_SPEED_UP = 5;

/** Breadth first, with the engine's own turn and state key. It stops at the first win. */
function plainPar(quest: Quest, seed: string): number | null {
  const [dice, keys, moves] = [new Dice(seed), new StateKeys(), movesOf(quest)];
  const start = openingPosition(quest, dice);
  const seen = new Set([keys.of(start.state, start.drawn)]);
  const queue = [start];
  for (const position of queue) {
    for (const move of moves) {
      const result = advance(quest, dice, position, move);
      if (result.refusal) continue;
      const { state, drawn, turn } = result.position;
      if (state.status === 'won') return turn;
      if (state.status !== 'playing') continue;
      const key = keys.of(state, drawn);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push(result.position);
    }
  }
  return null;
}

export async function benchSolve(): Promise<Row[]> {
  const quests = MAIN_PATH.map(({ text }) => mustRead(text));
  const published = MAIN_PATH.map(({ par }) => par).join();
  let areEqual = true;
  const overMainPath = (parOf: typeof plainPar) => (): void => {
    // Copies, so that nothing is served from a cache.
    const pars = quests.map((quest) => parOf({ ...quest }, quest.seed ?? '1'));
    areEqual &&= pars.join() === published;
  };
  const [ours, plain] = race(
    overMainPath((quest, seed) => solve(quest, seed).par),
    overMainPath(plainPar),
    3,
  );
  return [
    {
      what: `\`solve\` over the ${quests.length} stages of the main path`,
      ours: `${ours.toFixed(0)} ms (${(plain / ours).toFixed(1)}x faster)`,
      beside: `breadth-first search ${plain.toFixed(0)} ms, ${areEqual ? 'equal' : 'UNEQUAL'} pars`,
      target: `${LEAST_SPEED_UP}x faster or more`,
      met: areEqual && plain >= LEAST_SPEED_UP * ours,
    },
  ];
}
