// Where the hero could get to if monsters never mattered and the dice were always kind.
import type { State } from '../engine/state.ts';
import { type Board, Tile } from './board.ts';

const MOST_RINGS = 64;

export interface Reach {
  /** 1 where the hero can come to stand. */
  readonly stands: Uint8Array;
  /** Those of them that win. */
  readonly wins: number[];
  /** The keys and the locked doors that the hero can walk up to. */
  readonly keys: number[];
  readonly doors: number[];
  /** A room is the squares that a teleporter's chain joins. Here are the teleporters of each that can be stepped on. */
  readonly rooms: number[][];
  /** Each cell's room, counted from 1. */
  readonly roomOf: Int32Array;
}

/** The cells joined to a teleporter by a chain with nothing solid and no locked door, nearest first. */
function* chainFrom({ strides }: Board, tiles: Uint8Array, teleporter: number): Generator<number> {
  const chain = new Set([teleporter]);
  for (const cell of chain) {
    yield cell;
    for (const stride of strides) {
      if (tiles[cell + stride] !== Tile.solid && tiles[cell + stride] !== Tile.door) chain.add(cell + stride);
    }
  }
}

/** Whether monsters could fill all the ground that a teleporter throws to, which would leave the hero on it. */
export function canFizzle(board: Board, teleporter: number, state: State): boolean {
  let spare = -state.monsters.length;
  for (const cell of chainFrom(board, board.tiles, teleporter)) {
    if (board.tiles[cell] === Tile.ground && ++spare > 0) return false;
  }
  return true;
}

/** Floods `tiles`, which are the board's with some keys taken and doors opened, from where the hero stands. */
export function reachOf(board: Board, tiles: Uint8Array, state: State): Reach {
  const { strides } = board;
  const reach: Reach = {
    stands: new Uint8Array(tiles.length),
    wins: [],
    keys: [],
    doors: [],
    rooms: [],
    roomOf: new Int32Array(board.all(Tile.teleporter).length > 0 ? tiles.length : 0),
  };
  const { stands, rooms, roomOf } = reach;
  const entered = new Uint8Array(tiles.length);
  const start = board.cell(state.hero);
  const queue = [start];
  stands[start] = 1;
  if (board.wins[start]) reach.wins.push(start);

  function stand(cell: number): void {
    if (stands[cell]) return;
    stands[cell] = 1;
    (board.wins[cell] ? reach.wins : queue).push(cell);
  }

  function enterTeleporter(teleporter: number): void {
    if (!roomOf[teleporter]) {
      const room = rooms.push([]);
      for (const cell of chainFrom(board, tiles, teleporter)) {
        roomOf[cell] = room;
        if (tiles[cell] === Tile.ground) stand(cell);
      }
    }
    rooms[(roomOf[teleporter] as number) - 1]?.push(teleporter);
    if (canFizzle(board, teleporter, state)) stand(teleporter);
  }

  for (const cell of queue) {
    for (let way = 0; way < strides.length; way++) {
      const next = cell + (strides[way] as number);
      const tile = tiles[next];
      if (tile === Tile.solid || entered[next]) continue;
      entered[next] = 1;
      if (tile === Tile.key) reach.keys.push(next);
      if (tile === Tile.door) reach.doors.push(next);
      else if (tile === Tile.teleporter) enterTeleporter(next);
      else stand(tile === Tile.passage ? board.partner(next) : next);
    }
  }
  return reach;
}

/**
 * The tiles with every door opened that the hero might ever open. Each ring of doors costs at least one key, so this
 * stops at the first ring for which too few can have been found.
 */
export function unlockAll(board: Board, state: State): Uint8Array {
  const tiles = board.tiles.slice();
  for (let rings = 0; ; rings++) {
    const { keys, doors } = reachOf(board, tiles, state);
    const spare = state.keys + keys.length - rings;
    if (doors.length === 0 || spare <= 0) return tiles;
    // A flood for each ring would be slow among hundreds, and to open too many is safe.
    for (const door of rings < MOST_RINGS ? doors : board.all(Tile.door)) tiles[door] = Tile.ground;
  }
}
