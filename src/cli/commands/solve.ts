import { solve as findSolution, type Solution } from '../../solver/solve.ts';
import { count } from '../../text/names.ts';
import { chooseSeed, openQuest } from '../operands.ts';
import type { Subcommand } from '../subcommand.ts';

function describeSolution({ result, actions }: Solution, seed: string): string[] {
  if (actions) return [`With the seed "${seed}", par is ${count(actions.length, 'turn')}:`, actions.join(' ')];
  if (result === 'unwinnable') return [`With the seed "${seed}", this quest cannot be won.`];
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
    else terminal.print(...describeSolution(solution, seed));
  },
};
