// The fewest turns to a win with no monsters and the kindest dice. No real game is quicker, so it can guide a search.
import type { State } from '../engine/state.ts';
import { type Board, Tile } from './board.ts';
import type { Work } from './budget.ts';
import { canFizzle, type Reach, reachOf, unlockAll } from './reach.ts';

/** For each cell, the turns left from it. */
export type Field = Uint16Array;
export const NO_WAY = 0xffff;

/** A key or a door, with the turns that are left after stepping onto it. */
type Gate = readonly [cell: number, turns: number];

const CELLS_PER_UNIT = 40;
const MOST_GATES_AHEAD = 200;

function measure(board: Board, tiles: Uint8Array, state: State, reach: Reach, gates: Gate[]): Field {
  const { strides } = board;
  const { stands, roomOf } = reach;
  const field = new Uint16Array(tiles.length).fill(NO_WAY);
  const rooms = [[], ...reach.rooms];
  const queue = [...reach.wins];
  for (const cell of queue) field[cell] = 0;

  function approach(cell: number, turns: number): void {
    for (let way = 0; way < strides.length; way++) {
      const from = cell + (strides[way] as number);
      if (!stands[from] || field[from] !== NO_WAY) continue;
      field[from] = Math.min(turns + 1, NO_WAY - 1);
      queue.push(from);
    }
  }

  gates.sort((a, b) => b[1] - a[1]);
  for (let head = 0; head < queue.length || gates.length > 0; ) {
    const cell = queue[head];
    const turns = cell === undefined ? NO_WAY : (field[cell] as number);
    const gate = gates.at(-1);
    if (gate && gate[1] <= turns) {
      gates.pop();
      approach(...gate);
    } else if (cell !== undefined) {
      head++;
      const tile = tiles[cell];
      if (tile === Tile.passage) approach(board.partner(cell), turns);
      else if (tile === Tile.teleporter ? canFizzle(board, cell, state) : tile !== Tile.key) approach(cell, turns);
      const room = tile === Tile.ground || tile === Tile.bush ? roomOf[cell] : 0;
      if (!room) continue;
      for (const teleporter of rooms[room] as number[]) approach(teleporter, turns);
      rooms[room] = [];
    }
  }
  return field;
}

/** Keeps one field for each set of keys taken and doors opened, for as many sets as its share of the work allows. */
export class Compass {
  readonly #board: Board;
  readonly #start: State;
  readonly #work: Work;
  readonly #fields = new Map<string, Field>();
  /** The field that holds when keys are no object, and so never overstates. */
  readonly #loose: Field;
  readonly #doors: number;
  readonly #isHopeless: boolean;

  constructor(board: Board, start: State, work: Work) {
    this.#board = board;
    this.#start = start;
    this.#work = work;
    const tiles = board.all(Tile.door).length > 0 ? unlockAll(board, start) : board.tiles.slice();
    const reach = reachOf(board, tiles, start);
    for (const key of reach.keys) tiles[key] = Tile.ground;
    this.#loose = measure(board, tiles, start, reach, []);
    this.#doors = board.all(Tile.door).filter((door) => tiles[door] === Tile.ground).length;
    this.#isHopeless = reach.wins.length === 0;
  }

  /** The field once the keys and doors in `used`, which ascends, have become ground. */
  fieldAfter(used: readonly number[], ahead = 0): Field {
    const board = this.#board;
    const opened = used.filter((cell) => board.tiles[cell] === Tile.door).length;
    const keys = this.#start.keys + used.length - 2 * opened;
    if (this.#isHopeless || keys >= this.#doors - opened) return this.#loose;
    const name = used.join();
    const known = this.#fields.get(name);
    if (known || this.#work.isOver) return known ?? this.#loose;

    const tiles = board.tiles.slice();
    for (const cell of used) tiles[cell] = Tile.ground;
    const reach = reachOf(board, tiles, this.#start);
    this.#work.spend((tiles.length / CELLS_PER_UNIT) * (1 + Number(reach.rooms.length > 0) * 4) + 20);
    const gates = [...reach.keys, ...(keys > 0 ? reach.doors : [])].map((cell): Gate => {
      if (this.#work.isOver || ahead === MOST_GATES_AHEAD) return [cell, this.#loose[cell] as number];
      this.#work.spend(0.5 + used.length / 20);
      return [cell, this.fieldAfter(withCell(used, cell), ahead + 1)[cell] as number];
    });
    const passable = gates.filter(([, turns]) => turns !== NO_WAY);
    const field = measure(board, tiles, this.#start, reach, passable);
    this.#fields.set(name, field);
    return field;
  }
}

/** An ascending list with one more cell in it. */
export function withCell(cells: readonly number[], cell: number): number[] {
  return cells.toSpliced(cells.findLastIndex((other) => other < cell) + 1, 0, cell);
}
