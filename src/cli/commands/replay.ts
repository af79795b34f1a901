import { Game } from '../../game/game.ts';
import { kindIn } from '../../game/link-codec.ts';
import { readRecord } from '../../game/record.ts';
import { InputError } from '../../quest/input-error.ts';
import type { Command } from '../command.ts';
import { perform } from '../screen.ts';
import { nameOf, readText } from '../sources.ts';

export const replay: Command = {
  usage: 'RECORD [--json]',
  summary: 'Plays a recorded game, and prints it as "run" does.',
  details: ['RECORD is a record, a share link, a file that holds either, or - for standard input.'],
  options: ['json'],
  operands: [1, 1],
  async run(terminal, [operand = ''], { json }): Promise<void> {
    const file = await readText(operand, terminal.host);
    const kind = kindIn(file ?? operand);
    if (kind === 'rfq') throw new InputError('This is a link to a quest, not the record of a game. Use "play" on it.');
    if (!kind && file === null) {
      throw new InputError(`${nameOf(operand)}: There is no such file, and this is not a record or a share link.`);
    }
    const recorded = await readRecord(file ?? operand);
    const game = new Game(recorded, recorded.seed);
    // A cheat marks the game by itself, at the turn when it is played.
    for (const assist of recorded.assists) if (assist !== 'cheat') game.assists.add(assist);
    perform(terminal, game, recorded.actions, json);
  },
};
