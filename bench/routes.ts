import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Path } from 'rot-js';
import { Dice, firstChoice } from '../src/engine/dice.ts';
import { findSquares, sizeOf } from '../src/engine/grid.ts';
import { setUp } from '../src/engine/setup.ts';
import { type Square, sameSquare } from '../src/engine/squares.ts';
import { withChanges } from '../src/engine/state.ts';
import { mustRead } from '../src/quest/read.ts';
import { walkTo } from '../src/solver/route.ts';
import { type Row, race } from './row.ts';

interface BenchMap {
  readonly name: string;
  readonly grid: readonly string[];
  readonly trips: readonly (readonly [from: Square, to: Square])[];
}

const LEAST_SPEED_UPS: Readonly<Record<string, number>> = { den312d: 50 };
/** Moving AI's ground and swamp. */
const PASSABLE = '.GS';

/** A map of the Moving AI benchmarks, with the trips of the scenario file beside it. */
function readMap(path: string): BenchMap {
  const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const lines = linesOf(path);
  const trips = linesOf(`${path}.scen`)
    .slice(1)
    .map((line): [Square, Square] => {
      const [x = 0, y = 0, toX = 0, toY = 0] = line.split(/\s+/).slice(4).map(Number);
      return [
        { row: y + 1, col: x + 1 },
        { row: toY + 1, col: toX + 1 },
      ];
    });
  return { name: basename(path, '.map'), grid: lines.slice(lines.indexOf('map') + 1), trips };
}

function readMaps(folder: string): BenchMap[] {
  const maps = readdirSync(folder).filter((file) => file.endsWith('.map'));
  if (maps.length === 0) throw new Error(`There is no .map file in ${folder}.`);
  return maps.sort().map((file) => readMap(join(folder, file)));
}

/** Rooms of `room` squares a side, with a doorway in each wall. */
function generateMap(side: number, room: number): BenchMap {
  const isWall = (along: number, across: number): boolean =>
    across % room === 0 && along % room !== 1 + ((across * 7 + Math.floor(along / room) * 3) % (room - 1));
  const line = Array.from({ length: side }, (_, index) => index);
  const grid = line.map((row) => line.map((col) => (isWall(row, col) || isWall(col, row) ? '#' : '.')).join(''));
  const ground = findSquares(grid, (char) => char === '.');
  const dice = new Dice('trips');
  const anywhere = (drawn: number): Square => ground[dice.pick(drawn, ground.length)] as Square;
  const trips = Array.from({ length: 100 }, (_, trip) => [anywhere(2 * trip), anywhere(2 * trip + 1)] as const);
  return { name: `generated rooms, ${side} x ${side}`, grid, trips };
}

/** The map as a quest's area. The goal that a quest needs is in a second area, out of the way. */
function questText(grid: readonly string[]): string {
  const rows = grid.map((line) => Array.from(line, (char) => (PASSABLE.includes(char) ? '.' : '#')).join(''));
  return `moves: 8\n\n[Map]\n${rows.join('\n').replace('.', 'H')}\n\n[Goal]\n.>`;
}

function measure({ name, grid, trips }: BenchMap): Row {
  const { rows, cols } = sizeOf(grid);
  // rot.js reads a table that is made before the timing starts.
  const open = grid.map((line) => [...line].map((char) => PASSABLE.includes(char)));
  const isOpen = (col: number, row: number): boolean =>
    row >= 1 && row <= rows && col >= 1 && col <= cols && open[row - 1]?.[col - 1] === true;
  const quest = mustRead(questText(grid));
  const start = setUp(quest, firstChoice);
  const ourLengths = (): number[] => {
    // A new copy of the terrain, so that every round pays for whatever the game keeps of it.
    const areas = start.areas.map((area) => [...area]);
    return trips.map(([from, to]) => {
      const route = walkTo(quest, withChanges(start, { areas, hero: { area: 0, row: from.row, col: from.col } }), to);
      return 'steps' in route ? route.steps.length : sameSquare(from, to) ? 0 : -1;
    });
  };
  const theirLengths = (): number[] =>
    trips.map(([from, to]) => {
      let squares = 0;
      new Path.AStar(to.col, to.row, isOpen, { topology: 8 }).compute(from.col, from.row, () => squares++);
      return squares - 1;
    });
  const areEqual = ourLengths().join() === theirLengths().join();
  const [ours, theirs] = race(ourLengths, theirLengths, 5);
  const least = LEAST_SPEED_UPS[name] ?? 1;
  return {
    what: `${trips.length} routes on ${name}, by \`walkTo\``,
    ours: `${ours.toFixed(1)} ms (${(theirs / ours).toFixed(1)}x faster)`,
    beside: `rot.js A* ${theirs.toFixed(1)} ms, ${areEqual ? 'equal' : 'UNEQUAL'} lengths`,
    target: least > 1 ? `${least}x faster or more` : 'faster',
    met: areEqual && theirs > least * ours,
  };
}

export async function benchRoutes(mapsFolder?: string): Promise<Row[]> {
  return (mapsFolder ? readMaps(mapsFolder) : [generateMap(32, 8), generateMap(96, 12)]).map(measure);
}
