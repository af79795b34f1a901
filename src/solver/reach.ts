// Where the hero could get to with no monsters and the best teleporter landings.
import type { State } from '../engine/state.ts';
import { type CellMap, CellType } from './cell-map.ts';

const MOST_ROUNDS = 64;

export interface Reach {
  /** 1 where the hero can come to stand. */
  readonly stands: Uint8Array;
  /** Those of them that win. */
  readonly wins: number[];
  /** The keys and the locked doors that the hero can walk up to. */
  readonly keys: number[];
  readonly doors: number[];
  /** A room is all that a teleporter reaches. For each room, the teleporters in it that the hero can step on. */
  readonly rooms: number[][];
  /** Each cell's room, counted from 1. */
  readonly roomOf: Int32Array;
}

/** Whether a teleporter might have no landing free, which would leave the hero standing on it. */
export function canFizzle(map: CellMap, teleporter: number, { monsters }: State): boolean {
  return (
    map.hidesStops || map.teleporterReach(map.types, teleporter, monsters.length + 1).landings.length <= monsters.length
  );
}

/** Monsters on every landing leave the hero standing on a teleporter, free to step off its far side. That may be a help. */
export function mayJamTeleporter(map: CellMap, state: State): boolean {
  const hasMonster = (cell: number): boolean => state.monsters.some(({ area }) => area === map.place(cell).area);
  return map.all(CellType.teleporter).some((cell) => hasMonster(cell) && canFizzle(map, cell, state));
}

/** Searches from the hero's square. `types` are the map's own, or a copy with some keys taken and doors opened. */
export function reachOf(map: CellMap, types: Uint8Array, state: State): Reach {
  const { strides } = map;
  const reach: Reach = {
    stands: new Uint8Array(types.length),
    wins: [],
    keys: [],
    doors: [],
    rooms: [],
    roomOf: new Int32Array(map.all(CellType.teleporter).length > 0 ? types.length : 0),
  };
  const { stands, rooms, roomOf } = reach;
  const entered = new Uint8Array(types.length);
  const start = map.cell(state.hero);
  const queue = [start];
  stands[start] = 1;
  if (map.wins[start]) reach.wins.push(start);

  function stand(cell: number): void {
    if (stands[cell]) return;
    stands[cell] = 1;
    (map.wins[cell] ? reach.wins : queue).push(cell);
  }

  function enterTeleporter(teleporter: number): void {
    if (!roomOf[teleporter]) {
      const room = rooms.push([]);
      const { joined, landings } = map.teleporterReach(types, teleporter);
      for (const cell of joined) roomOf[cell] = room;
      for (const cell of landings) stand(cell);
    }
    rooms[(roomOf[teleporter] as number) - 1]?.push(teleporter);
    if (canFizzle(map, teleporter, state)) stand(teleporter);
  }

  for (const cell of queue) {
    for (let way = 0; way < strides.length; way++) {
      const next = cell + (strides[way] as number);
      const type = types[next];
      if (type === CellType.solid || entered[next]) continue;
      entered[next] = 1;
      if (type === CellType.key) reach.keys.push(next);
      if (type === CellType.door) reach.doors.push(next);
      else if (type === CellType.teleporter) enterTeleporter(next);
      else stand(type === CellType.passage ? map.partner(next) : next);
    }
  }
  return reach;
}

/**
 * The cell types with every door opened that the hero might ever open. Each round opens all the doors in reach, and
 * costs at least one key, so this stops at the first round for which too few keys can have been found.
 */
export function unlockAll(map: CellMap, state: State): Uint8Array {
  const types = map.types.slice();
  for (let rounds = 0; ; rounds++) {
    const { keys, doors } = reachOf(map, types, state);
    const spare = state.keys + keys.length - rounds;
    if (doors.length === 0 || spare <= 0) return types;
    // Hundreds of rounds would be slow, and it is safe to open too many doors.
    for (const door of rounds < MOST_ROUNDS ? doors : map.all(CellType.door)) types[door] = CellType.ground;
  }
}
