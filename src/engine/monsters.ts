import { type Picker, pickFrom } from './dice.ts';
import type { GameEvent } from './events.ts';
import { charAt } from './grid.ts';
import { pickGround } from './ground.ts';
import { GROUND, monsterTraits } from './pieces.ts';
import type { Quest } from './quest.ts';
import { type Moves, OFFSETS, type Square, sameSquare } from './squares.ts';
import { isEmpty, type Monster, type State, terrainOf, withChanges } from './state.ts';

function nazgulPick(state: State, nazgul: Monster, pick: Picker): Square {
  const terrain = terrainOf(state, nazgul.area);
  const taken: Square[] = [];
  for (const other of state.monsters) if (other !== nazgul && other.area === nazgul.area) taken.push(other);
  if (state.hero.area === nazgul.area && charAt(terrain, state.hero) === GROUND) taken.push(state.hero);
  return pickGround(terrain, taken, pick);
}

function orcPick(state: State, orc: Monster, moves: Moves, pick: Picker): Square {
  const choices: Square[] = [];
  const offsets = OFFSETS[moves];
  for (let index = 0; index < offsets.length; index++) {
    // In reading order, its own square comes halfway through its neighbours.
    if (index === moves / 2) choices.push({ row: orc.row, col: orc.col });
    const { row, col } = offsets[index] as Square;
    const square = { row: orc.row + row, col: orc.col + col };
    if (isEmpty(state, orc.area, square)) choices.push(square);
  }
  return pickFrom(choices, pick);
}

function wargHunt(state: State, warg: Monster, moves: Moves): Square {
  const down = state.hero.row - warg.row;
  const across = state.hero.col - warg.col;
  const vertical = { row: warg.row + Math.sign(down), col: warg.col };
  const horizontal = { row: warg.row, col: warg.col + Math.sign(across) };
  const diagonal = { row: vertical.row, col: horizontal.col };
  const isSteep = Math.abs(down) > Math.abs(across);
  const longer = isSteep ? vertical : horizontal;
  const shorter = isSteep ? horizontal : vertical;
  // A step along a distance of zero is the warg's own square, which is never empty.
  if (moves === 8 && isEmpty(state, warg.area, diagonal)) return diagonal;
  if (isEmpty(state, warg.area, longer)) return longer;
  return isEmpty(state, warg.area, shorter) ? shorter : warg;
}

/** The square that a monster would choose now. */
function choose(quest: Quest, state: State, monster: Monster, pick: Picker): Square {
  switch (monster.kind) {
    case 'nazgul':
      return nazgulPick(state, monster, pick);
    case 'orc':
      return orcPick(state, monster, quest.moves, pick);
    case 'warg':
      return wargHunt(state, monster, quest.moves);
  }
}

export function placeMonster({ kind, area, omen }: Monster, { row, col }: Square): Monster {
  return { kind, area, row, col, omen };
}

/** The monster with its next omen picked, if it is one that has omens. */
export function withOmen(quest: Quest, state: State, monster: Monster, pick: Picker): Monster {
  if (!quest.omens || !monsterTraits(monster.kind).hasOmen) return monster;
  const { kind, area, row, col } = monster;
  return { kind, area, row, col, omen: choose(quest, state, monster, pick) };
}

/** Moves the monsters of the hero's area in turn order, adding what they did to `events`. */
export function moveMonsters(quest: Quest, before: State, pick: Picker, events: GameEvent[]): State {
  // Filled in as they go, so that each sees where the earlier ones went.
  const monsters = before.monsters.slice();
  const state = withChanges(before, { monsters });
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index] as Monster;
    if (monster.area !== state.hero.area) continue;
    const to = monster.omen ?? choose(quest, state, monster, pick);
    const goes = !sameSquare(to, monster) && isEmpty(state, monster.area, to);
    const moved = goes ? placeMonster(monster, to) : monster;
    monsters[index] = moved;
    monsters[index] = withOmen(quest, state, moved, pick);
    if (!goes) continue;
    const how = monsterTraits(monster.kind).movesAnywhere ? 'blinked' : 'walked';
    events.push({ type: 'monster-moved', how, monster: index, kind: monster.kind, from: monster, to });
  }
  return state;
}
