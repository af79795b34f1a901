import { odds as findOdds } from '../../solver/odds.ts';
import { tellOdds } from '../../text/verdict.ts';
import { openQuest } from '../operands.ts';
import type { Subcommand } from '../subcommand.ts';

export const odds: Subcommand = {
  usage: 'QUEST [--json]',
  summary: 'Gives the chance of winning with best play and no sight of the dice.',
  options: ['json'],
  operands: [1, 1],
  async run(terminal, [operand = ''], { json }): Promise<void> {
    const found = findOdds((await openQuest(operand, terminal)).quest);
    if (json) terminal.json(found);
    else terminal.print(tellOdds(found));
  },
};
