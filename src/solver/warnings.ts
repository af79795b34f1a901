// What an author may not have meant, in a quest that the reader accepts.
import { firstStepOf, type GameEvent } from '../engine/events.ts';
import { charAt } from '../engine/grid.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import { type Char, GROUND, traitsOf } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import { isBeside, neighbours, type Place } from '../engine/squares.ts';
import { monstersHere, platesOf, type State, withChanges } from '../engine/state.ts';
import { easierWithoutMonsters } from './any-dice.ts';
import type { Budget } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { reachableTurns } from './reachable-turns.ts';
import { SearchSpace } from './search-space.ts';
import { canUse } from './shortcuts.ts';

/** A step after which no win is left, even with no monsters about. */
export interface Trap {
  readonly kind: 'wrong-door' | 'one-way-teleporter' | 'one-way-passage' | 'dead-end';
  readonly at: Place;
}

export type Warning =
  | { readonly kind: 'monster-beside-start'; readonly at: Place; readonly monster: MonsterKind }
  /** Whoever stands on the plate at `at` can step into the gate, so nothing else need hold it. */
  | { readonly kind: 'plate-beside-gate'; readonly at: Place }
  | Trap;

export function monstersBesideStart(quest: Quest, start: State): Warning[] {
  return monstersHere(start)
    .filter((monster) => isBeside(monster, start.hero, quest.moves))
    .map(({ kind, area, row, col }) => ({ kind: 'monster-beside-start', at: { area, row, col }, monster: kind }));
}

export function platesBesideGates(quest: Quest, start: State): Warning[] {
  return start.areas.flatMap((terrain, area) =>
    platesOf(terrain)
      .filter((plate) =>
        neighbours(plate, quest.moves).some((at) => traitsOf(charAt(terrain, at) ?? GROUND).opensWithPlates),
      )
      .map((plate): Warning => ({ kind: 'plate-beside-gate', at: { area, ...plate } })),
  );
}

/** `dead-end` is true of any step, and the other kinds only say more. */
function trapOf({ hero }: State, events: readonly GameEvent[]): Trap {
  for (const event of events) {
    if (event.type === 'unlocked') return { kind: 'wrong-door', at: event.at };
    if (event.type !== 'hero-moved') continue;
    if (event.how === 'passed') return { kind: 'one-way-passage', at: event.from };
    if (event.how === 'teleported') return { kind: 'one-way-teleporter', at: event.from };
  }
  return { kind: 'dead-end', at: firstStepOf(events) ?? hero };
}

function trapsByDistanceBound(space: SearchSpace, budget: Budget): Trap[] {
  if (space.leastTurnsLeft(space.start, space.nothingCleared) === NO_WAY) return [];
  const traps: Trap[] = [];
  for (const { outcome, to } of reachableTurns(space, budget)) {
    if (to === 'hopeless' && !outcome.refusal) traps.push(trapOf(outcome.state, outcome.events));
  }
  return traps;
}

/** Stands for any state that the distance bound rules out. */
const HOPELESS = -1;

/** Explores the states, and then works back from the wins to find those that have none. */
function trapsBySearch(space: SearchSpace, budget: Budget): Trap[] {
  const steps: { from: number; to: number; trap: Trap }[] = [];
  const sources: number[][] = [[]];
  const mayWin = new Set<number>();
  let lastExplored = 0;
  for (const { outcome, from, to: next } of reachableTurns(space, budget)) {
    lastExplored = from;
    if (outcome.refusal) continue;
    if (outcome.state.status === 'won') mayWin.add(from);
    if (next === 'none') continue;
    const to = next === 'hopeless' ? HOPELESS : next;
    // That a boulder can be pushed the wrong way is the point of it.
    const isPush = outcome.events.some(({ type }) => type === 'boulder-pushed');
    if (!isPush) steps.push({ from, to, trap: trapOf(outcome.state, outcome.events) });
    if (to === HOPELESS) continue;
    sources[to] ??= [];
    sources[to].push(from);
  }
  // A state that the budget left unexplored might have a win.
  if (budget.isSpent) for (let state = lastExplored; state < sources.length; state++) mayWin.add(state);
  for (const state of mayWin) for (const source of sources[state] ?? []) mayWin.add(source);
  return steps.filter(({ from, to }) => mayWin.has(from) && !mayWin.has(to)).map(({ trap }) => trap);
}

function mayBeOneWay(char: Char): boolean {
  const { carriesHero, keyChange } = traitsOf(char);
  return carriesHero || keyChange < 0;
}

/**
 * Plays the quest without its monsters, nearest positions first, for as long as the budget lasts. It finds nothing in a
 * quest whose monsters might be needed for a win.
 */
export function findTraps(quest: Quest, start: State, budget: Budget): Trap[] {
  const alone = easierWithoutMonsters(quest, start);
  if (!alone || (canUse('stepsAreReversible', quest) && findPlaces(quest, mayBeOneWay).length === 0)) return [];
  // With nobody to hide from, the Ring would only multiply the states.
  const space = new SearchSpace(quest, withChanges(alone, { ring: { ...alone.ring, uses: 0 } }), budget);
  const isBoundExact = canUse('distanceBound', quest) && canUse('trapsFromDistances', quest);
  const traps = isBoundExact ? trapsByDistanceBound(space, budget) : trapsBySearch(space, budget);
  const bySquare = new Map(traps.map((trap) => [`${trap.at.area},${trap.at.row},${trap.at.col}`, trap]));
  return [...bySquare.values()];
}
