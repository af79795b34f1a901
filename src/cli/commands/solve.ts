import { Dice } from '../../engine/dice.ts';
import { openingPosition } from '../../engine/position.ts';
import type { Quest } from '../../engine/quest.ts';
import { barringWargs, SIMPLER_QUESTS_BUDGET } from '../../solver/barring-wargs.ts';
import { Budget } from '../../solver/budget.ts';
import { solve as findSolution, type Solution } from '../../solver/solve.ts';
import { placeName } from '../../text/dead-end.ts';
import { tellBarringWargs } from '../../text/findings.ts';
import { count } from '../../text/names.ts';
import { chooseSeed, openQuest } from '../operands.ts';
import type { Subcommand } from '../subcommand.ts';

function describeSolution(quest: Quest, { result, actions, unprovedWin }: Solution, seed: string): string[] {
  if (actions) return [`With the seed "${seed}", par is ${count(actions.length, 'turn')}:`, actions.join(' ')];
  if (result === 'unwinnable') return [`With the seed "${seed}", this quest cannot be won.`];
  if (unprovedWin) {
    const turns = count(unprovedWin.length, 'turn');
    return [`With the seed "${seed}", this quest can be won in ${turns}, and perhaps in fewer:`, unprovedWin.join(' ')];
  }
  const barredBy = barringWargs(quest, openingPosition(quest, new Dice(seed)).state, new Budget(SIMPLER_QUESTS_BUDGET));
  const cause = barredBy && tellBarringWargs(barredBy, (place) => placeName(quest, place));
  if (cause) return [`With the seed "${seed}", no win was found: ${cause}.`];
  return [`With the seed "${seed}", par is unknown: there are too many positions to search.`];
}

export const solve: Subcommand = {
  usage: 'QUEST [--seed S] [--json]',
  summary: 'Finds a shortest win under a seed, or proves that there is none.',
  options: ['seed', 'json'],
  operands: [1, 1],
  async run(terminal, [operand = ''], options): Promise<void> {
    const { quest } = await openQuest(operand, terminal);
    const seed = chooseSeed(quest, options.seed);
    const solution = findSolution(quest, seed);
    // A seed that was made up here is needed to play the win.
    if (options.json) terminal.json({ ...solution, seed });
    else terminal.print(...describeSolution(quest, solution, seed));
  },
};
