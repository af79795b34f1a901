// Where a tap on a far square leads. The page loads this at once, so it imports nothing of the solver but the maze.
import { victoryAt } from '../engine/endings.ts';
import type { Refusal } from '../engine/events.ts';
import { charAt, findSquares, type Grid, sizeOf } from '../engine/grid.ts';
import { refuseStep } from '../engine/hero.ts';
import { isGoal, type Kind, kindOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { type Direction, isBeside, neighbours, type Square, toward } from '../engine/squares.ts';
import { monsterAt, monstersHere, type State, terrainOf } from '../engine/state.ts';
import { Maze, squaredGap } from './grid-search.ts';

export type Blocked = 'locked' | 'no-way' | Refusal;
export type Walk = { readonly steps: Direction[] } | { readonly blocked: Blocked };

/** The pieces that leave the hero standing on their square. */
const UNDERFOOT: readonly (Kind | undefined)[] = ['ground', 'bush', 'key', 'door'];

function kindAt(terrain: Grid, square: Square): Kind | undefined {
  const char = charAt(terrain, square);
  return char && kindOf(char);
}

function keysGained(terrain: Grid, square: Square): number {
  const kind = kindAt(terrain, square);
  return Number(kind === 'key') - Number(kind === 'door');
}

/** The hero's area, with its doors open and with nothing on the way that would carry the hero off or end the game. */
function mazeOf({ moves }: Quest, state: State): Maze {
  const terrain = terrainOf(state);
  const { rows, cols } = sizeOf(terrain);
  const maze = new Maze(rows, cols, moves, (square) => UNDERFOOT.includes(kindAt(terrain, square)));
  const nearGoals = findSquares(terrain, isGoal).flatMap((goal) => neighbours(goal, moves));
  const wins = nearGoals.filter((square) => victoryAt(terrain, square, moves));
  for (const square of [...wins, ...monstersHere(state)]) maze.open[maze.cell(square)] = 0;
  return maze;
}

function hasKeysFor(state: State, steps: readonly Direction[]): boolean {
  let at: Square = state.hero;
  let { keys } = state;
  return steps.every((direction) => {
    at = toward(at, direction);
    keys += keysGained(terrainOf(state), at);
    return keys >= 0;
  });
}

interface Trail {
  readonly cell: number;
  readonly length: number;
  readonly keys: number;
  readonly doors: number;
  readonly last: readonly [Trail, Direction] | null;
}

/** The slower search for when keys are short. It goes round a door to save a key, but never out of its way for one. */
function routeByKeys(maze: Maze, state: State, ends: readonly Square[]): Direction[] | null {
  const goals = new Set(ends.map((end) => maze.cell(end)));
  const start: Trail = { cell: maze.cell(state.hero), length: 0, keys: state.keys, doors: 0, last: null };
  const best = new Map([[start.cell, start]]);
  const queue = [start];
  for (const trail of queue) {
    if (goals.has(trail.cell)) {
      const steps: Direction[] = [];
      for (let { last } = trail; last; { last } = last[0]) steps.push(last[1]);
      return steps.reverse();
    }
    maze.directions.forEach((direction, way) => {
      const cell = trail.cell + (maze.strides[way] as number);
      if (!maze.open[cell] && !goals.has(cell)) return;
      const gained = keysGained(terrainOf(state), maze.square(cell));
      const [length, keys, doors] = [trail.length + 1, trail.keys + gained, trail.doors + Number(gained < 0)];
      const rival = best.get(cell);
      if (keys < 0 || (rival && !(keys > rival.keys && (doors < rival.doors || length === rival.length)))) return;
      const next: Trail = { cell, length, keys, doors, last: [trail, direction] };
      best.set(cell, next);
      queue.push(next);
    });
  }
  return null;
}

function walk(quest: Quest, state: State, maze: Maze, target: Square): Walk {
  const terrain = terrainOf(state);
  const canStand = (square: Square): boolean =>
    UNDERFOOT.includes(kindAt(terrain, square)) && !monsterAt(state, state.hero.area, square);
  const ends = kindAt(terrain, target) === 'fountain' ? neighbours(target, quest.moves).filter(canStand) : [target];
  ends.sort((a, b) => squaredGap(a, state.hero) - squaredGap(b, state.hero));
  const direct = maze.route(state.hero, ends);
  if (!direct) return { blocked: 'no-way' };
  const steps = hasKeysFor(state, direct) ? direct : routeByKeys(maze, state, ends);
  return steps ? { steps } : { blocked: 'locked' };
}

/** A shortest walk to a square of the hero's area, or to a square beside it if it holds the fountain. */
export function walkTo(quest: Quest, state: State, target: Square): Walk {
  if (state.status !== 'playing') return { blocked: { reason: 'game-over' } };
  const refusal = refuseStep(quest, state, target);
  const farFountain = kindAt(terrainOf(state), target) === 'fountain' && !isBeside(state.hero, target, quest.moves);
  if (refusal?.reason === 'out-of-bounds' || (refusal?.reason === 'occupied' && !farFountain)) {
    return { blocked: refusal };
  }
  return walk(quest, state, mazeOf(quest, state), target);
}

/** One step toward a square, whatever it holds. Null when no step leads there or any nearer. */
export function stepToward(quest: Quest, state: State, target: Square): Direction | null {
  if (state.status !== 'playing') return null;
  const maze = mazeOf(quest, state);
  const isLegal = (direction: Direction): boolean => !refuseStep(quest, state, toward(state.hero, direction));
  const route = charAt(terrainOf(state), target) && walk(quest, state, maze, target);
  if (route && 'steps' in route) {
    const [first] = route.steps;
    return first && isLegal(first) ? first : null;
  }
  const gap = (direction: Direction): number => squaredGap(toward(state.hero, direction), target);
  const nearer = maze.directions.filter(
    (direction) =>
      maze.open[maze.cell(toward(state.hero, direction))] &&
      isLegal(direction) &&
      gap(direction) < squaredGap(state.hero, target),
  );
  return nearer.sort((a, b) => gap(a) - gap(b))[0] ?? null;
}
