// A bot for Middle Earth. It heads for Mount Doom, and shies away from the orc. Run it with `node bot.js`.
import { newGame, odds } from 'ring-and-fountain';

const QUEST = 'middle-earth';
const GAMES = 1000;
const STEPS = { nw: [-1, -1], n: [-1, 0], ne: [-1, 1], w: [0, -1], e: [0, 1], sw: [1, -1], s: [1, 0], se: [1, 1] };

// How many steps each square is from Mount Doom, found by spreading out from it. Rows and columns count from 1.
const { grid } = newGame(QUEST).snapshot();
const doomRow = grid.findIndex((line) => line.includes('D'));
const stepsLeft = new Map([[`${doomRow + 1},${grid[doomRow].indexOf('D') + 1}`, 0]]);
for (const [square, steps] of stepsLeft) {
  const [row, col] = square.split(',').map(Number);
  for (const [r, c] of Object.values(STEPS).map(([down, across]) => [row + down, col + across])) {
    if ((grid[r - 1]?.[c - 1] ?? 'M') !== 'M' && !stepsLeft.has(`${r},${c}`)) stepsLeft.set(`${r},${c}`, steps + 1);
  }
}

function cost({ hero, monsters, fatal }, move) {
  const [row, col] = [hero.row + STEPS[move][0], hero.col + STEPS[move][1]];
  const orc = monsters.find(({ kind }) => kind === 'orc');
  const isInOrcsReach = Math.abs(orc.row - row) <= 2 && Math.abs(orc.col - col) <= 2;
  const steps = stepsLeft.get(`${row},${col}`);
  return fatal.includes(move) ? Infinity : steps + (isInOrcsReach && steps > 0 ? 3 : 0);
}

let wins = 0;
for (let seed = 1; seed <= GAMES; seed++) {
  const game = newGame(QUEST, { seed });
  let now = game.snapshot();
  while (now.status === 'playing') now = game.act(now.legal.toSorted((a, b) => cost(now, a) - cost(now, b))[0]);
  if (now.status === 'won') wins++;
}
const percent = (share) => `${(100 * share).toFixed(1)}%`;
console.log(`The bot won ${percent(wins / GAMES)} of ${GAMES} games. Best play wins ${percent(odds(QUEST).best)}.`);
