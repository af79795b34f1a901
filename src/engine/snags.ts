// Which monsters are stuck, and on what. The monsters' own rule is run to find out.
import { firstChoice } from './dice.ts';
import type { GameEvent } from './events.ts';
import { charAt, sizeOf } from './grid.ts';
import { movesByDice } from './monster-choices.ts';
import { moveMonsters } from './monsters.ts';
import { type Char, GROUND } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Square, sameSquare } from './squares.ts';
import {
  isEmpty,
  type Monster,
  monstersHere,
  platesOf,
  type State,
  terrainOf,
  visibleGrid,
  withChanges,
} from './state.ts';

/** The square that a monster would like best, and the piece on it. */
export interface Snag {
  readonly at: Square;
  readonly by: Char;
}

function letMove(quest: Quest, state: State): { after: State; moves: { from: Square; to: Square }[] } {
  const events: GameEvent[] = [];
  const after = moveMonsters(quest, state, null, firstChoice, events).state;
  return { after, moves: events.filter((event) => event.type === 'monster-moved') };
}

/** Where a monster would step if it were alone with the hero in an open field. */
function wantedSquare(quest: Quest, state: State, monster: Monster): Square | undefined {
  const { rows, cols } = sizeOf(terrainOf(state));
  const field = new Array<string>(rows).fill(GROUND.repeat(cols));
  const alone = withChanges(state, {
    areas: state.areas.with(state.hero.area, field),
    monsters: [monster],
    boulders: [],
  });
  return letMove(quest, alone).moves[0]?.to;
}

/**
 * The monsters of the hero's area that want to move and cannot while the hero stays put, by their index in the
 * state's monsters. Those that roll dice are left out, since they hold nobody for long.
 */
export function snagsOf(quest: Quest, state: State): Map<number, Snag> {
  const snags = new Map<number, Snag>();
  const monsters = monstersHere(state).filter((monster) => !movesByDice(state, monster));
  if (monsters.length === 0) return snags;
  const { after, moves } = letMove(quest, withChanges(state, { monsters }));
  if (platesOf(terrainOf(state)).length > 0) {
    // One that rolls dice may be holding a gate open, so the turn is also tried with those standing still.
    const all = monstersHere(state).map((each) => (movesByDice(state, each) ? { ...each, omen: each } : each));
    moves.push(...letMove(quest, withChanges(state, { monsters: all })).moves);
  }
  const grid = visibleGrid(after);
  for (const monster of monsters) {
    if (moves.some(({ from }) => sameSquare(from, monster))) continue;
    const at = wantedSquare(quest, state, monster);
    // An empty square here means that it only waited for another monster to run on.
    if (!at || isEmpty(after, monster.area, at)) continue;
    snags.set(state.monsters.indexOf(monster), { at, by: charAt(grid, at) as Char });
  }
  return snags;
}
