// Why a quest that is proved unwinnable cannot be won.
import { isGoal } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { distance, type Place } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { findPlaces } from '../engine/travel.ts';
import { anyDiceWin } from './any-dice.ts';
import { Board, Tile } from './board.ts';
import type { Work } from './budget.ts';
import { reachOf, unlockAll } from './reach.ts';
import { usesDice } from './state-keys.ts';

export interface Reason {
  /**
   * `at` is the goal for `walled-off`, the key for `key-behind-door`, a door for `no-key` and `too-few-keys`, the
   * nearest monster for `monsters`, and the start for `dice`, which is when only the quest's own seed is to blame.
   */
  readonly kind: 'walled-off' | 'no-key' | 'key-behind-door' | 'too-few-keys' | 'monsters' | 'dice';
  readonly at: Place;
}

function terrainReason(quest: Quest, start: State): Reason {
  const board = new Board(quest, start);
  const doorless = board.tiles.map((tile) => (tile === Tile.door ? Tile.ground : tile));
  const withoutDoors = reachOf(board, doorless, start);
  const atFirst = reachOf(board, board.tiles, start);
  const door = reachOf(board, unlockAll(board, start), start).doors[0] ?? atFirst.doors[0];
  if (withoutDoors.wins.length === 0 || door === undefined) {
    return { kind: 'walled-off', at: findPlaces(quest, isGoal)[0] as Place };
  }
  if (atFirst.keys.length > 0) return { kind: 'too-few-keys', at: board.place(door) };
  const [key] = withoutDoors.keys;
  return key ? { kind: 'key-behind-door', at: board.place(key) } : { kind: 'no-key', at: board.place(door) };
}

/** Null when the cause is not plain. */
export function reasonFor(quest: Quest, start: State, work: Work): Reason | null {
  const alone = { ...start, monsters: [] };
  const winsAlone = anyDiceWin(quest, [alone], work.part(work.budget / 2));
  if (winsAlone === false) return terrainReason(quest, alone);
  if (winsAlone === null) return null;
  if (quest.seed !== null && usesDice(start) && anyDiceWin(quest, [start], work) !== false) {
    return { kind: 'dice', at: start.hero };
  }
  const away = (monster: Place): number =>
    monster.area === start.hero.area ? distance(monster, start.hero, quest.moves) : Number.MAX_SAFE_INTEGER;
  const [nearest] = start.monsters.toSorted((a, b) => away(a) - away(b));
  return nearest ? { kind: 'monsters', at: { area: nearest.area, row: nearest.row, col: nearest.col } } : null;
}
