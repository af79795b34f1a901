import { Dice } from '../src/engine/dice.ts';
import { Game } from '../src/game/game.ts';
import { type Move, newGame } from '../src/index.ts';
import { findQuest } from '../src/library/find-quest.ts';
import { type Row, race } from './row.ts';

const QUEST = 'middle-earth';
const TURNS = 100_000;
const TARGET = 100_000;

/** Plays `TURNS` turns as a bot does: a new game for each seed, and each move chosen from the last snapshot. */
function playAsBot(): Move[][] {
  const dice = new Dice('bot');
  const games: Move[][] = [];
  for (let turns = 0; turns < TURNS; ) {
    const game = newGame(QUEST, { seed: games.length });
    const played: Move[] = [];
    for (let now = game.snapshot(); now.status === 'playing' && turns < TURNS; turns++) {
      const { legal, fatal } = now;
      const safe = legal.filter((move) => !fatal.includes(move));
      const move = safe[dice.pick(turns, safe.length)] ?? (legal[0] as Move);
      played.push(move);
      now = game.act(move);
    }
    games.push(played);
  }
  return games;
}

function playWithoutSnapshots(games: readonly Move[][]): void {
  games.forEach((moves, seed) => {
    const game = new Game(findQuest(QUEST), String(seed));
    for (const move of moves) game.act(move);
  });
}

export async function benchLibrary(): Promise<Row[]> {
  const games = playAsBot();
  const [ours, bare] = race(playAsBot, () => playWithoutSnapshots(games), 7);
  const rate = (time: number): number => Math.round(TURNS / time) * 1000;
  return [
    {
      what: `Turns a second through the library, with snapshots, over ${games.length} games of Middle Earth`,
      ours: rate(ours).toLocaleString('en'),
      beside: `${rate(bare).toLocaleString('en')} without snapshots`,
      target: TARGET.toLocaleString('en'),
      met: rate(ours) >= TARGET,
    },
  ];
}
