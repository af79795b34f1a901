// The monsters' part of a turn.
import type { Picker } from './dice.ts';
import { isGoalOf } from './endings.ts';
import type { Ending, GameEvent } from './events.ts';
import { withGround } from './floor.ts';
import { noteGates } from './gates.ts';
import { chooseSquare, huntsRing, mayEnter, omenOf } from './monster-choices.ts';
import { monsterTraits } from './pieces.ts';
import type { Quest } from './quest.ts';
import type { Square } from './squares.ts';
import { gatesOpen, isPit, type Monster, NOWHERE, type State, withChanges, withMoved } from './state.ts';

export function placeMonster({ kind, area, omen }: Monster, { row, col }: Square): Monster {
  return { kind, area, row, col, omen };
}

/** The monster with its next omen picked, if it is one that has omens. One that hunts the Ring keeps its omen. */
export function withOmen(quest: Quest, state: State, monster: Monster, pick: Picker): Monster {
  if (!quest.omens || !monsterTraits(monster.kind).hasOmen || huntsRing(state, monster)) return monster;
  const { kind, area, row, col } = monster;
  return { kind, area, row, col, omen: chooseSquare(state, monster, quest.moves, null, pick) };
}

export interface MonstersMoved {
  readonly state: State;
  /** The win of a monster that reached its goal. Nobody moves after it. */
  readonly victory: Ending | null;
}

/**
 * Moves the monsters of the hero's area in turn order, adding what they did to `events`. `heroStep` is the step that
 * the hero has just taken, if any.
 */
export function moveMonsters(
  quest: Quest,
  before: State,
  heroStep: Square | null,
  pick: Picker,
  events: GameEvent[],
): MonstersMoved {
  if (before.monsters.length === 0) return { state: before, victory: null };
  const { area } = before.hero;
  // Filled in as they go, so that each sees where the earlier ones went.
  const monsters = before.monsters.slice();
  let state = withMoved(before, before.hero, monsters);
  let open = gatesOpen(state, area);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index] as Monster;
    if (monster.area !== area) continue;
    const { kind } = monster;
    const to = omenOf(state, monster) ?? chooseSquare(state, monster, quest.moves, heroStep, pick);
    if ((to.row !== monster.row || to.col !== monster.col) && mayEnter(state, monster, to)) {
      const { movesAnywhere, fallsIntoPits, winsAt } = monsterTraits(kind);
      const how = movesAnywhere && !huntsRing(state, monster) ? 'blinked' : 'walked';
      events.push({ type: 'monster-moved', how, monster: index, kind, from: monster, to });
      monsters[index] = placeMonster(monster, to);
      if (fallsIntoPits && isPit(state, area, to)) {
        const at = { area, row: to.row, col: to.col };
        events.push({ type: 'monster-fell', monster: index, kind, at });
        monsters[index] = { kind, area: NOWHERE, row: 0, col: 0, omen: null };
        state = withChanges(state, { areas: withGround(state.areas, at) });
      }
      open = noteGates(state, area, open, events);
      if (winsAt && isGoalOf(state, monster, to)) {
        return { state, victory: { status: 'won', goal: winsAt, at: to, by: index } };
      }
    }
    monsters[index] = withOmen(quest, state, monsters[index] as Monster, pick);
  }
  return { state, victory: null };
}
