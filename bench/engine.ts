import { movesOf } from '../src/engine/actions.ts';
import { Dice } from '../src/engine/dice.ts';
import { advance, openingPosition } from '../src/engine/position.ts';
import { mustRead } from '../src/quest/read.ts';
import { type Row, race } from './row.ts';

const TURNS = 100_000;

/** A job that plays `TURNS` turns at random on a map with a Nazgûl, an orc and a few mountains. */
function randomPlay(rows: number, cols: number): () => void {
  const pieces: Record<string, string> = { '1,1': 'H', '4,20': 'N', '10,21': 'O', [`${rows - 1},${cols - 1}`]: 'D' };
  const charAt = (row: number, col: number): string =>
    pieces[`${row},${col}`] ?? ((row * 5 + col * 3) % 11 ? '.' : 'M');
  const lines = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => charAt(row, col)));
  const quest = mustRead(lines.map((line) => line.join('')).join('\n'));
  const moves = movesOf(quest);
  const dice = new Dice('monsters');
  const moveDice = new Dice('hero');
  const start = openingPosition(quest, dice);
  return () => {
    let position = start;
    for (let turns = 0, tries = 0; turns < TURNS; tries++) {
      const result = advance(quest, dice, position, moves[moveDice.pick(tries, moves.length)] ?? 'wait');
      if (result.refusal) continue;
      turns++;
      const { state, drawn } = result.position;
      position = state.status === 'playing' ? result.position : { ...start, drawn };
    }
  };
}

export async function benchEngine(): Promise<Row[]> {
  const [large, small] = race(randomPlay(128, 128), randomPlay(15, 30), 7);
  const perTurn = (time: number): string => `${((time * 1000) / TURNS).toFixed(2)} µs`;
  return [
    {
      what: 'A turn with a Nazgûl and an orc, on 128 x 128',
      ours: `${perTurn(large)} (${(large / small).toFixed(2)}x)`,
      beside: `${perTurn(small)} on 15 x 30`,
      target: '3x or less',
      met: large <= 3 * small,
    },
  ];
}
