import type { Command } from '../command.ts';
import { printQuest } from '../screen.ts';
import { openQuest } from '../sources.ts';

export const show: Command = {
  usage: 'QUEST',
  summary: 'Prints a quest as a clean quest file.',
  options: [],
  operands: [1, 1],
  async run(terminal, [operand = '']): Promise<void> {
    printQuest(terminal, (await openQuest(operand, terminal)).quest);
  },
};
