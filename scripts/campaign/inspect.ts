// Prints a stage's figures and its solution, board by board: `node scripts/run.js scripts/campaign/inspect.ts FILE...`.
import { readFileSync } from 'node:fs';
import { type Move, movesOf } from '../../src/engine/actions.ts';
import { GROUND } from '../../src/engine/pieces.ts';
import type { Quest } from '../../src/engine/quest.ts';
import { type State, visibleGrid } from '../../src/engine/state.ts';
import { Game } from '../../src/game/game.ts';
import { InputError } from '../../src/quest/input-error.ts';
import { CUSTOM } from '../../src/quest/load.ts';
import { mustRead } from '../../src/quest/read.ts';
import { nearPar } from '../../src/quest/stars.ts';
import { solve } from '../../src/solver/solve.ts';
import { isCertain, turnsWithoutForesight } from './fairness.ts';
import { seedOf } from './trials.ts';

const BOARDS_ACROSS = 10;
const BOARD_WIDTH = 15;

/** Omens are drawn as their monster's letter in lower case, where nobody stands. */
function draw(state: State): string[] {
  const rows = visibleGrid(state).map((line) => [...line]);
  for (const { kind, area, omen } of state.monsters) {
    const line = omen && area === state.hero.area ? rows[omen.row - 1] : undefined;
    if (omen && line?.[omen.col - 1] === GROUND) line[omen.col - 1] = kind.charAt(0);
  }
  return rows.map((line) => line.join(''));
}

function printStoryboard(quest: Quest, actions: readonly Move[]): void {
  const game = new Game({ id: CUSTOM, quest }, seedOf(quest));
  const boards = actions.map((action, turn) => {
    const board = [`${turn + 1}: ${action}`, ...draw(game.state)];
    game.act(action);
    return board;
  });
  for (let first = 0; first < boards.length; first += BOARDS_ACROSS) {
    const strip = boards.slice(first, first + BOARDS_ACROSS);
    for (let line = 0; strip.some((board) => line < board.length); line++) {
      console.log(
        strip
          .map((board) => (board[line] ?? '').padEnd(BOARD_WIDTH))
          .join('')
          .trimEnd(),
      );
    }
  }
}

function inspect(file: string): void {
  const quest = mustRead(readFileSync(file, 'utf8'));
  const { result, par, actions } = solve(quest, seedOf(quest));
  if (par === null || !actions) throw new InputError(`The solver's result is "${result}".`);
  const blind = turnsWithoutForesight(quest, movesOf(quest), nearPar(par));
  console.log(`${file}: par ${par}`);
  if (quest.ring > 0) console.log(`without the Ring: ${solve({ ...quest, ring: 0 }, seedOf(quest)).par ?? 'no win'}`);
  console.log(isCertain(quest, par) ? 'par is certain' : `par needs luck; without foresight: ${blind} turns`);
  printStoryboard(quest, actions);
}

for (const file of process.argv.slice(2)) {
  try {
    inspect(file);
  } catch (error) {
    console.error(`${file}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
