import { createInterface } from 'node:readline';
import type { Refusal } from '../../engine/events.ts';
import { CHARS, GROUND, PIECES } from '../../engine/pieces.ts';
import type { Quest } from '../../engine/quest.ts';
import { Game } from '../../game/game.ts';
import { quote } from '../../quest/safe-text.ts';
import { messageOf } from '../../text/message.ts';
import { titleOf } from '../../text/names.ts';
import { introOf, tellRefusal } from '../../text/tell.ts';
import { choiceOf, type Menu, menuLines } from '../menus.ts';
import { chooseSeed, openQuest } from '../operands.ts';
import { playAsJson } from '../play-as-json.ts';
import { printBoard } from '../print.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';
import type { Terminal } from '../terminal.ts';

/** Gives the player's next line, or null once the input has ended. */
type Ask = () => Promise<string | null>;

const NO_CHEATS: Refusal = { reason: 'not-allowed', what: 'cheats' };

function legendOf({ areas }: Quest): string {
  const used = CHARS.filter((char) => char !== GROUND && areas.some(({ rows }) => rows.join('').includes(char)));
  return `On the map: ${used.map((char) => `${char} ${PIECES[char].name}`).join(', ')}.`;
}

/** Prompts until the game accepts an action. False if the input ends first. */
async function takeTurn(terminal: Terminal, game: Game, ask: Ask): Promise<boolean> {
  const { quest } = game;
  let menu: Menu = 'main';
  for (;;) {
    terminal.print(...menuLines(quest, menu));
    const answer = await ask();
    if (answer === null) return false;
    const choice = choiceOf(menu, answer);
    if (!choice) {
      if (answer.trim())
        terminal.paragraph(`${quote(answer.trim())} is not one of the choices. Try again, or q to quit.`);
    } else if ('action' in choice) {
      const refusal = game.act(choice.action);
      if (!refusal) return true;
      terminal.paragraph(messageOf(game, refusal));
    } else if (choice.menu === 'cheat' && !quest.cheats) terminal.paragraph(tellRefusal(quest, NO_CHEATS));
    else menu = choice.menu;
  }
}

async function playToEnd(terminal: Terminal, game: Game, ask: Ask): Promise<void> {
  const { quest } = game;
  for (const paragraph of [titleOf(quest), introOf(quest), legendOf(quest), `Seed: ${game.seed}`]) {
    terminal.paragraph(paragraph);
    terminal.print('');
  }
  printBoard(terminal, game);
  while (game.state.status === 'playing') {
    if (!(await takeTurn(terminal, game, ask))) {
      terminal.paragraph('The input has ended, and the game with it.');
      return;
    }
    terminal.print('');
    printBoard(terminal, game);
    terminal.paragraph(messageOf(game, null));
  }
}

export const play: Subcommand = {
  usage: 'QUEST [--seed S] [--json]',
  summary: 'Plays a quest as a text game.',
  details: [
    'A direction (ne, north, a keypad digit) or ROW,COL moves at once, and q quits.',
    'With --json, it prints one snapshot a line, and reads one action a line, until the game ends.',
  ],
  options: ['seed', 'json'],
  operands: [1, 1],
  async run(terminal, [operand = ''], { seed, json }): Promise<void> {
    if (operand === '-')
      throw new UsageError('"play" reads your moves from standard input, so give the quest as a file.');
    const loaded = await openQuest(operand, terminal);
    const input = terminal.environment.stdin();
    const reader = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
    // The iterator keeps lines that arrive before they are asked for, which `question` would drop.
    const lines = reader[Symbol.asyncIterator]();
    const game = new Game(loaded, chooseSeed(loaded.quest, seed));
    const ask: Ask = async () => {
      terminal.environment.stdout.write('> ');
      const { done, value } = await lines.next();
      // A terminal has shown the answer already.
      if (done || !input.isTTY) terminal.print(value?.slice(0, 40) ?? '');
      return done ? null : value;
    };
    try {
      await (json ? playAsJson(terminal, game, lines) : playToEnd(terminal, game, ask));
    } finally {
      reader.close();
      input.destroy();
    }
  },
};
