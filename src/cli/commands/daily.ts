import { daily as dailyQuest } from '../../generator/daily.ts';
import { isDate } from '../../generator/dates.ts';
import { quote } from '../../quest/safe-text.ts';
import { printQuest } from '../print.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

export const daily: Subcommand = {
  usage: '[--date YYYY-MM-DD]',
  summary: 'Prints the quest of the day.',
  options: ['date'],
  operands: [0, 0],
  run(terminal, _, { date = new Date().toISOString().slice(0, 10) }): void {
    if (!isDate(date)) throw new UsageError(`--date must be a real day, written YYYY-MM-DD, not ${quote(date)}.`);
    printQuest(terminal, dailyQuest(date).quest);
  },
};
