// What an author may not have meant, in a quest that the reader accepts.
import { movesOf } from '../engine/actions.ts';
import type { GameEvent } from '../engine/events.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { isBeside, type Place } from '../engine/squares.ts';
import { monstersHere, type State } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import { Tile } from './board.ts';
import type { Work } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { everyPick } from './picks.ts';
import { Space } from './state-keys.ts';

/** A step after which no win is left, even with no monsters about. */
export interface Trap {
  readonly kind: 'wrong-door' | 'one-way-teleporter' | 'one-way-passage' | 'dead-end';
  readonly at: Place;
}

export type Warning =
  { readonly kind: 'monster-beside-start'; readonly at: Place; readonly monster: MonsterKind } | Trap;

export function monstersBesideStart(quest: Quest, start: State): Warning[] {
  return monstersHere(start)
    .filter((monster) => isBeside(monster, start.hero, quest.moves))
    .map(({ kind, area, row, col }) => ({ kind: 'monster-beside-start', at: { area, row, col }, monster: kind }));
}

function trapIn(events: readonly GameEvent[], hero: Place): Trap {
  const last = events.at(-1);
  if (last?.type === 'unlocked') return { kind: 'wrong-door', at: last.at };
  if (last?.type !== 'hero-moved' || last.how === 'walked') return { kind: 'dead-end', at: hero };
  return { kind: last.how === 'passed' ? 'one-way-passage' : 'one-way-teleporter', at: last.from };
}

/** Walks the quest without its monsters, nearest positions first, for as long as the work lasts. */
export function findTraps(quest: Quest, start: State, work: Work): Trap[] {
  const space = new Space(quest, { ...start, monsters: [] }, work);
  // Any other step can be taken back.
  if ([Tile.door, Tile.teleporter, Tile.passage].every((tile) => space.board.all(tile).length === 0)) return [];
  if (space.turnsLeft(space.start, space.nothingCleared) === NO_WAY) return [];
  const traps = new Map<number, Trap>();
  const seen = new Set<string>();
  const queue = [{ state: space.start, cleared: space.nothingCleared }];
  for (const from of queue) {
    for (const move of movesOf(quest)) {
      for (const [outcome] of everyPick((pick) => step(quest, from.state, move, pick))) {
        if (work.isOver) return [...traps.values()];
        if (outcome.refusal || outcome.state.status === 'won') continue;
        const { state, events } = outcome;
        const cleared = space.follow(from.cleared, state, events, work);
        const name = space.nameOf(state, cleared, 0);
        if (space.turnsLeft(state, cleared) === NO_WAY) {
          const trap = trapIn(events, state.hero);
          traps.set(space.board.cell(trap.at), trap);
        } else if (!seen.has(name)) {
          seen.add(name);
          queue.push({ state, cleared });
        }
      }
    }
  }
  return [...traps.values()];
}
