import { Game } from '../../game/game.ts';
import { linkKindIn } from '../../game/link-codec.ts';
import { readRecord } from '../../game/record.ts';
import { InputError } from '../../quest/input-error.ts';
import { labelOf, readText } from '../operands.ts';
import { playAndPrint } from '../print.ts';
import type { Subcommand } from '../subcommand.ts';

export const replay: Subcommand = {
  usage: 'RECORD [--json]',
  summary: 'Plays a recorded game, and prints it as "run" does.',
  details: ['RECORD is a record, a share link, a file that holds either, or - for standard input.'],
  options: ['json'],
  operands: [1, 1],
  async run(terminal, [operand = ''], { json }): Promise<void> {
    const file = await readText(operand, terminal.environment);
    const kind = linkKindIn(file ?? operand);
    if (kind === 'rfq') throw new InputError('This is a link to a quest, not the record of a game. Use "play" on it.');
    if (!kind && file === null) {
      throw new InputError(`${labelOf(operand)}: There is no such file, and this is not a record or a share link.`);
    }
    const recorded = await readRecord(file ?? operand);
    const game = new Game(recorded, recorded.seed);
    // A cheat marks the game by itself, at the turn when it is played.
    for (const assist of recorded.assists) if (assist !== 'cheat') game.assists.add(assist);
    playAndPrint(terminal, game, recorded.actions, json);
  },
};
