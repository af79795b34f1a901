// Whether it is plain that a game can no longer be won. The page asks this on every turn, so it runs no long search.
import { movesOf } from '../engine/actions.ts';
import { isLegal } from '../engine/danger.ts';
import { withGround } from '../engine/floor.ts';
import { charAt } from '../engine/grid.ts';
import { BOULDER, CHARS, type Char, type MonsterKind, monsterTraits, traitsOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import { boulderAt, NOWHERE, type State, terrainOf, withChanges } from '../engine/state.ts';
import { LooseReach } from './loose-reach.ts';
import { canUse } from './shortcuts.ts';

/** One thing that stands between the hero and every win. */
export interface Obstacle {
  /** `at` is the plate, the gate, the pit or the boulder. */
  readonly kind: 'unheld-plate' | 'too-few-weights' | 'unfilled-pit' | 'stuck-boulder';
  readonly at: Place;
}

export type DeadEnd =
  | Obstacle
  | { readonly kind: 'no-move' }
  /** A monster that could have won the quest is gone, and the hero cannot reach a goal. */
  | { readonly kind: 'fallen'; readonly monster: MonsterKind }
  /** No goal can be reached, and no one obstacle is to blame. */
  | { readonly kind: 'cut-off' };

/** How many obstacles are taken away, one at a time, to find the one to blame. */
const MOST_SUSPECTS = 8;

/** The pieces with which play can shut the way, and those that can be lost. */
const TRAPPING_CHARS = CHARS.filter((char) => {
  const { swallows, opensWithPlates } = traitsOf(char);
  return swallows || opensWithPlates || char === BOULDER;
});

function hasPiece({ areas }: Quest, char: Char): boolean {
  return areas.some(({ rows }) => rows.some((row) => row.includes(char)));
}

const canTrapByQuest = new WeakMap<Quest, boolean>();

function canTrap(quest: Quest): boolean {
  if (!canTrapByQuest.has(quest))
    canTrapByQuest.set(
      quest,
      TRAPPING_CHARS.some((char) => hasPiece(quest, char)),
    );
  return canTrapByQuest.get(quest) as boolean;
}

/** Null unless it proves that there is no win. */
function hopelessReach(quest: Quest, state: State): LooseReach | null {
  if (!canTrap(quest) || !canUse('looseReach', quest)) return null;
  const reach = new LooseReach(quest, state);
  return reach.mayWin ? null : reach;
}

/** Whether pits, gates or boulders plainly leave no win, whatever the dice do. */
export function isPlainlyLost(quest: Quest, state: State): boolean {
  return hopelessReach(quest, state) !== null;
}

function without(state: State, obstacle: Place): State {
  const boulder = boulderAt(state, obstacle.area, obstacle);
  if (!boulder) return withChanges(state, { areas: withGround(state.areas, obstacle) });
  return withChanges(state, { boulders: state.boulders.filter((other) => other !== boulder) });
}

function describe(state: State, reach: LooseReach, at: Place): Obstacle {
  if (boulderAt(state, at.area, at)) return { kind: 'stuck-boulder', at };
  if (traitsOf(charAt(terrainOf(state, at.area), at) as Char).swallows) return { kind: 'unfilled-pit', at };
  const [plate] = reach.unheldPlates(at.area);
  return plate ? { kind: 'unheld-plate', at: plate } : { kind: 'too-few-weights', at };
}

/** Why `isPlainlyLost`, if it is. */
export function whyPlainlyLost(quest: Quest, state: State): DeadEnd | null {
  const reach = hopelessReach(quest, state);
  if (!reach) return null;
  const fallen = state.monsters.find(({ kind, area }) => {
    const { winsAt } = monsterTraits(kind);
    return area === NOWHERE && winsAt && hasPiece(quest, winsAt);
  });
  if (fallen) return { kind: 'fallen', monster: fallen.kind };
  const suspects = reach.obstacles.slice(0, MOST_SUSPECTS);
  const culprit = suspects.find((obstacle) => new LooseReach(quest, without(state, obstacle)).mayWin);
  return culprit ? describe(state, reach, culprit) : { kind: 'cut-off' };
}

/** Never wrong, but it misses the dead ends that take a search to see. Null too for a game that has ended. */
export function deadEnd(quest: Quest, state: State): DeadEnd | null {
  if (state.status !== 'playing') return null;
  return movesOf(quest).some((move) => isLegal(quest, state, move))
    ? whyPlainlyLost(quest, state)
    : { kind: 'no-move' };
}
