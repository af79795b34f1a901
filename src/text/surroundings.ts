// The board for a player who cannot see it.
import type { Move } from '../engine/actions.ts';
import { fatalMoves } from '../engine/danger.ts';
import { charAt, findSquares } from '../engine/grid.ts';
import { huntsRing } from '../engine/monster-choices.ts';
import { BOULDER, type Char, isGoal, kindOf, PIECES, type TerrainKind } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import { DIRECTIONS, distance, type Square, toward } from '../engine/squares.ts';
import { bouldersHere, type Monster, monstersHere, type State, terrainOf, visibleGrid } from '../engine/state.ts';
import { capital, DIRECTION_NAMES, monsterName, moveWords, offsetName, sentences, squareName } from './names.ts';
import { tellLastSeen, tellRingCount, tellRingUses } from './ring.ts';
import { pieceName, tellPlate, tellSquare, tellUnderfoot } from './square-contents.ts';
import { tellInventory } from './tell.ts';

/** How many pieces each of looking around's lists holds. They are apart so that many pits cannot crowd out a key. */
const LIST_LENGTHS = { ways: 8, gates: 4, plates: 6, pits: 4 } as const;
const MOST_BOULDERS = 6;
type List = keyof typeof LIST_LENGTHS;

/** The list, if any, that holds the nearest pieces of a kind. They come after the goals and the monsters. */
const LISTS: Readonly<Record<TerrainKind, List | null>> = {
  ground: null,
  obstacle: null,
  bush: null,
  key: 'ways',
  door: 'ways',
  passage: 'ways',
  teleporter: 'ways',
  gate: 'gates',
  plate: 'plates',
  pit: 'pits',
  fountain: null,
  goal: null,
};

function nearest<T extends Square>(quest: Quest, { hero }: State, squares: readonly T[], most: number): T[] {
  return squares.toSorted((a, b) => distance(hero, a, quest.moves) - distance(hero, b, quest.moves)).slice(0, most);
}

export function moveName(move: Move): string {
  return moveWords(move).name;
}

/** A monster that hunts the Ring keeps its omen, but does not go there. */
function tellHeading(state: State, monster: Monster): string {
  if (huntsRing(state, monster)) return ', hunting you';
  return monster.omen ? `, going to ${offsetName(state.hero, monster.omen).replace('here', 'your square')}` : '';
}

/** "2 north, on a plate". */
function tellPlace(state: State, square: Square): string {
  return offsetName(state.hero, square) + tellUnderfoot(state, square);
}

function tellMonsters(quest: Quest, state: State, most: number): string[] {
  const here = monstersHere(state);
  const told = nearest(quest, state, here, most).map(
    (monster) => `${capital(monsterName(monster.kind))}: ${tellPlace(state, monster)}${tellHeading(state, monster)}.`,
  );
  if (here.length > most) told.push(`${here.length - most} more further off.`);
  const fatal = fatalMoves(quest, state);
  if (fatal.length > 0) told.push(`Fatal: ${fatal.map(moveName).join(', ')}.`);
  return told;
}

function tellPieces(quest: Quest, state: State, wanted: (char: Char) => boolean, most: number): string[] {
  const [terrain, grid] = [terrainOf(state), visibleGrid(state)];
  return nearest(quest, state, findSquares(terrain, wanted), most).map((square) => {
    const char = charAt(terrain, square) as Char;
    const weight = kindOf(char) === 'plate' ? `, ${tellPlate(state, grid, square)}` : '';
    return `${capital(pieceName(state, char))}: ${offsetName(state.hero, square)}${weight}.`;
  });
}

function tellHeroSquare(state: State): string {
  return `${squareName(state.hero)}${tellUnderfoot(state, state.hero)}.`;
}

/** What follows the message in a turn's one announcement: where the hero is, and what threatens. */
export function tellWhereabouts(quest: Quest, state: State): string {
  if (state.status !== 'playing') return '';
  const lastSeen = tellLastSeen(state, (square) => offsetName(state.hero, square));
  return sentences(capital(tellHeroSquare(state)), ...tellMonsters(quest, state, 3), lastSeen);
}

/** The neighbours, then the goal, the monsters, the nearest useful pieces and what the hero carries. */
export function lookAround(quest: Quest, state: State): string {
  const grid = visibleGrid(state);
  const beside = DIRECTIONS[quest.moves].map(
    (direction) => `${capital(DIRECTION_NAMES[direction])}: ${tellSquare(state, grid, toward(state.hero, direction))}.`,
  );
  const goals = tellPieces(quest, state, isGoal, 2);
  const goalArea = quest.areas[findPlaces(quest, isGoal)[0]?.area ?? 0]?.name;
  return sentences(
    `${quest.areas[state.hero.area]?.name}, ${tellHeroSquare(state)}`,
    ...beside,
    ...(goals.length > 0 ? goals : [`The goal is in another area: ${goalArea}.`]),
    ...tellMonsters(quest, state, 6),
    ...Object.entries(LIST_LENGTHS).flatMap(([list, most]) =>
      tellPieces(quest, state, (char) => LISTS[kindOf(char) as TerrainKind] === list, most),
    ),
    ...nearest(quest, state, bouldersHere(state), MOST_BOULDERS).map(
      (boulder) => `${capital(PIECES[BOULDER].name)}: ${tellPlace(state, boulder)}.`,
    ),
    tellInventory(state),
    tellRingUses(quest, state),
    state.status === 'playing' && tellRingCount(state),
    tellLastSeen(state, (square) => offsetName(state.hero, square)),
  );
}
