import type { Picker } from './dice.ts';
import { charAt } from './grid.ts';
import { listOf } from './lists.ts';
import { withOmen } from './monsters.ts';
import { ACTOR_CHARS, BOULDER, GROUND, type HeroChar, isHero, MONSTER_CHARS, MONSTER_KINDS } from './pieces.ts';
import { findPlaces } from './places.ts';
import type { Quest } from './quest.ts';
import { type Monster, type State, withChanges } from './state.ts';

function withoutActors(line: string): string {
  return ACTOR_CHARS.reduce((rest, char) => rest.replaceAll(char, GROUND), line);
}

/** Lifts the hero, the monsters and the boulders off the quest's maps. */
function liftActors(quest: Quest): State {
  const [hero] = findPlaces(quest, isHero);
  if (!hero) throw new Error('A quest needs a hero.');
  const monsters = MONSTER_KINDS.flatMap((kind) =>
    findPlaces(quest, (char) => char === MONSTER_CHARS[kind]).map(
      ({ area, row, col }): Monster => ({ kind, area, row, col, omen: null }),
    ),
  );
  return {
    areas: listOf(quest.areas.map(({ rows }) => listOf(rows.map(withoutActors)))),
    hero,
    heroChar: charAt(quest.areas[hero.area]?.rows ?? [], hero) as HeroChar,
    monsters: listOf(monsters),
    boulders: listOf(findPlaces(quest, (char) => char === BOULDER)),
    keys: 0,
    ring: { uses: quest.ring, turns: 0, lastSeen: null },
    status: 'playing',
    caughtBy: [],
  };
}

// Reading the maps costs as much as dozens of turns, and a bot begins one quest many times.
const liftedByQuest = new WeakMap<Quest, State>();

/** The first state of a game, with its opening omens picked. */
export function setUp(quest: Quest, pick: Picker): State {
  const state = liftedByQuest.get(quest) ?? liftActors(quest);
  liftedByQuest.set(quest, state);
  return withChanges(state, {
    monsters: listOf(state.monsters.map((monster) => withOmen(quest, state, monster, pick))),
  });
}
