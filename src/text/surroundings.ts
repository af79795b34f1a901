// The board for a player who cannot see it.
import type { Move } from '../engine/actions.ts';
import { fatalMoves } from '../engine/danger.ts';
import { charAt, findSquares } from '../engine/grid.ts';
import { type Char, isGoal, kindOf, PIECES, type TerrainKind } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import { DIRECTIONS, distance, type Square, toward } from '../engine/squares.ts';
import { monstersHere, type State, terrainOf, visibleGrid } from '../engine/state.ts';
import { capital, DIRECTION_NAMES, monsterName, moveWords, offsetName, squareName } from './names.ts';
import { tellInventory } from './tell.ts';

/** Whether looking around lists the nearest pieces of a kind, after the goals and the monsters. */
const IS_LISTED: Readonly<Record<TerrainKind, boolean>> = {
  ground: false,
  obstacle: false,
  bush: false,
  key: true,
  door: true,
  passage: true,
  teleporter: true,
  fountain: false,
  goal: false,
};

function nearest<T extends Square>(quest: Quest, { hero }: State, squares: readonly T[], most: number): T[] {
  return squares.toSorted((a, b) => distance(hero, a, quest.moves) - distance(hero, b, quest.moves)).slice(0, most);
}

export function moveName(move: Move): string {
  return moveWords(move).name;
}

function tellMonsters(quest: Quest, state: State, most: number): string[] {
  const here = monstersHere(state);
  const told = nearest(quest, state, here, most).map(({ kind, omen, ...square }) => {
    const heading = omen ? `, going to ${offsetName(state.hero, omen).replace('here', 'your square')}` : '';
    return `${capital(monsterName(kind))}: ${offsetName(state.hero, square)}${heading}.`;
  });
  if (here.length > most) told.push(`${here.length - most} more further off.`);
  const fatal = fatalMoves(quest, state);
  if (fatal.length > 0) told.push(`Fatal: ${fatal.map(moveName).join(', ')}.`);
  return told;
}

function tellPieces(quest: Quest, state: State, wanted: (char: Char) => boolean, most: number): string[] {
  const terrain = terrainOf(state);
  return nearest(quest, state, findSquares(terrain, wanted), most).map(
    (square) => `${capital(PIECES[charAt(terrain, square) as Char].name)}: ${offsetName(state.hero, square)}.`,
  );
}

/** What follows the message in a turn's one announcement: where the hero is, and what threatens. */
export function tellWhereabouts(quest: Quest, state: State): string {
  if (state.status !== 'playing') return '';
  return [`${capital(squareName(state.hero))}.`, ...tellMonsters(quest, state, 3)].join(' ');
}

/** The neighbours, then the goal, the monsters and the nearest useful pieces. */
export function lookAround(quest: Quest, state: State): string {
  const grid = visibleGrid(state);
  const beside = DIRECTIONS[quest.moves].map((direction) => {
    const char = charAt(grid, toward(state.hero, direction));
    return `${capital(DIRECTION_NAMES[direction])}: ${char ? PIECES[char].name : 'edge of the map'}.`;
  });
  const goals = tellPieces(quest, state, isGoal, 2);
  const goalArea = quest.areas[findPlaces(quest, isGoal)[0]?.area ?? 0]?.name;
  return [
    `${quest.areas[state.hero.area]?.name}, ${squareName(state.hero)}.`,
    ...beside,
    ...(goals.length > 0 ? goals : [`The goal is in another area: ${goalArea}.`]),
    ...tellMonsters(quest, state, 6),
    ...tellPieces(quest, state, (char) => IS_LISTED[kindOf(char) as TerrainKind], 8),
    tellInventory(state),
  ]
    .join(' ')
    .trim();
}
