import { DIFFICULTIES } from '../../generator/generate.ts';
import { GENERATORS, SERIES } from '../../generator/series.ts';
import { quote } from '../../quest/safe-text.ts';
import { printQuest } from '../print.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

export const generate: Subcommand = {
  usage: `--seed S [--difficulty ${DIFFICULTIES.join('|')}] [--series ${SERIES.join('|')}]`,
  summary: 'Prints a new quest that is proved winnable. One seed always gives one quest.',
  options: ['seed', 'difficulty', 'series'],
  operands: [0, 0],
  run(terminal, _, { seed, difficulty: typed = 'normal', series: typedSeries = '1' }): void {
    if (!seed?.trim()) throw new UsageError('--seed is missing. Any word will do.');
    const difficulty = DIFFICULTIES.find((known) => known === typed);
    if (!difficulty) throw new UsageError(`--difficulty cannot be ${quote(typed)}. Use ${DIFFICULTIES.join(', ')}.`);
    const series = SERIES.find((known) => String(known) === typedSeries);
    if (!series) throw new UsageError(`--series cannot be ${quote(typedSeries)}. Use ${SERIES.join(' or ')}.`);
    printQuest(terminal, GENERATORS[series](seed, difficulty).quest);
  },
};
