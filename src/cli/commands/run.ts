import { type Action, NAMED_ACTIONS, parseAction } from '../../engine/actions.ts';
import { Game } from '../../game/game.ts';
import { tellUnknownAction } from '../../text/tell.ts';
import { chooseSeed, openQuest } from '../operands.ts';
import { playAndPrint } from '../print.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

function mustParse(text: string): Action {
  const action = parseAction(text);
  if (!action) throw new UsageError(tellUnknownAction(text));
  return action;
}

export const run: Subcommand = {
  usage: 'QUEST [ACTION...] [--seed S] [--json]',
  summary: 'Plays the actions, and prints the final map and message.',
  details: [
    'With --json, it prints one snapshot a line: the start, then one for each action.',
    `ACTION is ROW,COL or one of: ${NAMED_ACTIONS.join(' ')}`,
  ],
  options: ['seed', 'json'],
  operands: [1, Number.POSITIVE_INFINITY],
  async run(terminal, [operand = '', ...words], { seed, json }): Promise<void> {
    const actions = words.map(mustParse);
    const loaded = await openQuest(operand, terminal);
    playAndPrint(terminal, new Game(loaded, chooseSeed(loaded.quest, seed)), actions, json);
  },
};
