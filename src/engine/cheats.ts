import type { Cheat } from './actions.ts';
import type { GameEvent } from './events.ts';
import { findSquares } from './grid.ts';
import { placeMonster } from './monsters.ts';
import { type MonsterKind, traitsOf } from './pieces.ts';
import type { Quest } from './quest.ts';
import { neighbours } from './squares.ts';
import { isEmpty, type State, terrainOf, withChanges } from './state.ts';

function moveHeroToGoal(state: State, events: GameEvent[]): State | null {
  const { hero } = state;
  const [goal] = findSquares(terrainOf(state), (char) => traitsOf(char).wins === 'on');
  if (!goal) return null;
  const to = { area: hero.area, ...goal };
  events.push({ type: 'hero-moved', how: 'cheated', from: hero, to });
  return withChanges(state, { hero: to });
}

function moveMonsterToHero(quest: Quest, state: State, kind: MonsterKind, events: GameEvent[]): State | null {
  const { hero } = state;
  const index = state.monsters.findIndex((monster) => monster.kind === kind && monster.area === hero.area);
  const monster = state.monsters[index];
  const to = neighbours(hero, quest.moves).find((square) => isEmpty(state, hero.area, square));
  if (!monster || !to) return null;
  events.push({ type: 'monster-moved', how: 'cheated', monster: index, kind, from: monster, to });
  return withChanges(state, { monsters: state.monsters.with(index, placeMonster(monster, to)) });
}

/** Moves the one piece that a cheat moves. The turn then decides who has won. Null if it cannot be carried out. */
export function cheat(quest: Quest, state: State, which: Cheat, events: GameEvent[]): State | null {
  switch (which) {
    case 'cheat-win':
      return moveHeroToGoal(state, events);
    case 'cheat-orc':
      return moveMonsterToHero(quest, state, 'orc', events);
    case 'cheat-nazgul':
      return moveMonsterToHero(quest, state, 'nazgul', events);
  }
}
