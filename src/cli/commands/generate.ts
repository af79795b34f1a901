import { DIFFICULTIES, generate as generateQuest } from '../../generator/generate.ts';
import { quote } from '../../quest/safe-text.ts';
import { printQuest } from '../print.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

export const generate: Subcommand = {
  usage: `--seed S [--difficulty ${DIFFICULTIES.join('|')}]`,
  summary: 'Prints a new quest that is proved winnable. One seed always gives one quest.',
  options: ['seed', 'difficulty'],
  operands: [0, 0],
  run(terminal, _, { seed, difficulty: typed = 'normal' }): void {
    if (!seed?.trim()) throw new UsageError('--seed is missing. Any word will do.');
    const difficulty = DIFFICULTIES.find((known) => known === typed);
    if (!difficulty) throw new UsageError(`--difficulty cannot be ${quote(typed)}. Use ${DIFFICULTIES.join(', ')}.`);
    printQuest(terminal, generateQuest(seed, difficulty).quest);
  },
};
