import { openQuest } from '../operands.ts';
import { printQuest } from '../print.ts';
import type { Subcommand } from '../subcommand.ts';

export const show: Subcommand = {
  usage: 'QUEST',
  summary: 'Prints a quest as a clean quest file.',
  options: [],
  operands: [1, 1],
  async run(terminal, [operand = '']): Promise<void> {
    printQuest(terminal, (await openQuest(operand, terminal)).quest);
  },
};
