// Why a quest that is proved unwinnable cannot be won.

import { type Char, isGoal, traitsOf } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import { distance, type Place } from '../engine/squares.ts';
import { type State, withChanges } from '../engine/state.ts';
import { anyDiceWin, easierWithoutMonsters } from './any-dice.ts';
import type { Budget } from './budget.ts';
import { CellMap, CellType } from './cell-map.ts';
import { type Obstacle, whyPlainlyLost } from './dead-end.ts';
import { reachOf, unlockAll } from './reach.ts';
import { reachableTurns } from './reachable-turns.ts';
import { SearchSpace } from './search-space.ts';
import { canUse } from './shortcuts.ts';
import { usesDice } from './uses-dice.ts';

export type Reason = Obstacle | OtherReason;

interface OtherReason {
  /**
   * `at` is the goal for `walled-off`, the key for `key-behind-door`, a door for `no-key` and `too-few-keys`, the
   * nearest monster for `monsters`, and the start for `dice`, which is when only the quest's own seed is to blame.
   */
  readonly kind: 'walled-off' | 'no-key' | 'key-behind-door' | 'too-few-keys' | 'monsters' | 'dice';
  readonly at: Place;
}

function isDoor(char: Char): boolean {
  return traitsOf(char).keyChange < 0;
}

function walledOff(quest: Quest): Reason {
  return { kind: 'walled-off', at: findPlaces(quest, isGoal)[0] as Place };
}

function reasonFromMap(quest: Quest, start: State): Reason {
  const map = new CellMap(quest, start);
  const doorless = map.types.map((type) => (type === CellType.door ? CellType.ground : type));
  const withoutDoors = reachOf(map, doorless, start);
  const atFirst = reachOf(map, map.types, start);
  const door = reachOf(map, unlockAll(map, start), start).doors[0] ?? atFirst.doors[0];
  if (withoutDoors.wins.length === 0 || door === undefined) return walledOff(quest);
  if (atFirst.keys.length > 0) return { kind: 'too-few-keys', at: map.place(door) };
  const [key] = withoutDoors.keys;
  return key ? { kind: 'key-behind-door', at: map.place(key) } : { kind: 'no-key', at: map.place(door) };
}

/** The first key that the hero can pick up, and the first door that can stop them. */
function firstKeyAndDoor(quest: Quest, start: State, budget: Budget): { key?: Place; door?: Place } {
  const found: { key?: Place; door?: Place } = {};
  for (const { before, outcome } of reachableTurns(new SearchSpace(quest, start, budget), budget)) {
    const { refusal } = outcome;
    if (refusal?.reason === 'locked' && isDoor(refusal.by)) found.door ??= { area: before.hero.area, ...refusal.at };
    if (outcome.refusal) continue;
    for (const event of outcome.events) if (event.type === 'picked-up') found.key ??= event.at;
  }
  return found;
}

/** Asks what would change if the hero had a key for every door. */
function reasonBySearch(quest: Quest, start: State, budget: Budget): Reason | null {
  const doors = findPlaces(quest, isDoor);
  const withKeys = withChanges(start, { keys: doors.length });
  const winsWithKeys = doors.length > 0 && anyDiceWin(quest, [withKeys], budget);
  if (winsWithKeys === false) return walledOff(quest);
  const { key, door } = firstKeyAndDoor(quest, start, budget);
  const keyBehindDoor = key ? undefined : firstKeyAndDoor(quest, withKeys, budget).key;
  if (!door || budget.isSpent) return null;
  if (keyBehindDoor) return { kind: 'key-behind-door', at: keyBehindDoor };
  return { kind: key ? 'too-few-keys' : 'no-key', at: door };
}

/** Null when the cause is not plain. */
export function reasonFor(quest: Quest, start: State, budget: Budget): Reason | null {
  const plain = whyPlainlyLost(quest, start);
  if (plain) return 'at' in plain ? plain : walledOff(quest);
  // With nobody to hide from, the Ring would only multiply the states.
  const alone = withChanges(start, { monsters: [], ring: { ...start.ring, uses: 0 } });
  const winsAlone = anyDiceWin(quest, [alone], budget.part(budget.limit / 2));
  if (winsAlone === null) return null;
  if (!winsAlone) {
    if (!easierWithoutMonsters(quest, start)) return null;
    return canUse('reasonFromMap', quest) ? reasonFromMap(quest, alone) : reasonBySearch(quest, alone, budget);
  }
  if (quest.seed !== null && usesDice(start) && anyDiceWin(quest, [start], budget) !== false) {
    return { kind: 'dice', at: start.hero };
  }
  const away = (monster: Place): number =>
    monster.area === start.hero.area ? distance(monster, start.hero, quest.moves) : Number.MAX_SAFE_INTEGER;
  const [nearest] = start.monsters.toSorted((a, b) => away(a) - away(b));
  return nearest ? { kind: 'monsters', at: { area: nearest.area, row: nearest.row, col: nearest.col } } : null;
}
