// Draws a recipe's map, rates many starts on it at once, and keeps one that passes every check.
// Every choice in this folder is frozen: any change to one would change the quests already played.
import { firstChoice } from '../../engine/dice.ts';
import { charAt, type Grid, withChar } from '../../engine/grid.ts';
import { type Char, GROUND, isActor } from '../../engine/pieces.ts';
import type { Look, Quest } from '../../engine/quest.ts';
import { setUp } from '../../engine/setup.ts';
import { distance, type Square } from '../../engine/squares.ts';
import { NOWHERE, type State, terrainOf, visibleGrid } from '../../engine/state.ts';
import type { Generated } from '../build-quest.ts';
import { carefulWalk, type WalkFrom } from '../careful-walker.ts';
import { Random } from '../random.ts';
import { StateGraph } from '../state-graph.ts';
import { type DrawnMap, drawMap } from './draw-map.ts';
import { openWalksOf } from './open-walk.ts';
import { everyPieceWorks, fillsPitEarly, needsFeature, withRows } from './piece-checks.ts';
import type { Recipe } from './recipes.ts';
import { SCENERIES } from './sceneries.ts';
import { findPar } from './search.ts';
import { withWording } from './wording.ts';

/** What a generated quest must be. */
export interface Requirements {
  readonly recipes: readonly Recipe[];
  readonly par: readonly [least: number, most: number];
  /** The least that par must exceed the open walk by. */
  readonly detour: number;
  /** Any look will do without it, except that Mount Doom is always in Mordor. */
  readonly look?: Look;
  /** A further check, made last. */
  readonly accepts?: (quest: Quest, par: number, walkFrom: WalkFrom) => boolean;
}

/** A recipe's map, with no hero yet. */
interface Drawing {
  readonly recipe: Recipe;
  readonly map: DrawnMap;
  readonly blank: Quest;
  readonly walkFrom: WalkFrom;
}

const MOST_STATES = 3000;
const STARTS = 12;
const OPENINGS = 4;
const SHORTEST_WALK = 4;
/** No monster starts nearer to the hero than this. */
const LEAST_MONSTER_DISTANCE = 3;
/** A recipe that gives nothing is drawn afresh this often before another is picked. */
const DRAWINGS = 8;

function blankQuest(seed: string, look: Look, recipe: Recipe, rows: Grid): Quest {
  const unset = { title: null, intro: null, won: null, quit: null, cheats: false };
  return {
    ...unset,
    moves: 4,
    wait: true,
    omens: true,
    ring: recipe.ring ?? 0,
    seed,
    areas: [{ name: 'Map', look, rows }],
  };
}

/** The map with the hero and the recipe's other actors at random, each on its own side. */
function withActors(map: DrawnMap, { near = '', far = '' }: Recipe, random: Random): Grid {
  let { rows } = map;
  const place = (pieces: string, side: readonly Square[]): void => {
    for (const char of ([...pieces] as Char[]).filter(isActor))
      rows = withChar(rows, random.among(side.filter((square) => charAt(rows, square) === GROUND)), char);
  };
  place(`H${near}`, map.near);
  place(far, map.far);
  return rows;
}

/** Whether a quest file could begin with this state: nothing is used up, and everyone is on plain ground. */
function couldBeOpening(state: State, start: State): boolean {
  const terrain = terrainOf(start);
  const isOnGround = (square: Square): boolean => charAt(terrain, square) === GROUND;
  return (
    state.ring.uses === start.ring.uses &&
    state.monsters.every(
      (monster) =>
        monster.area !== NOWHERE && isOnGround(monster) && distance(monster, state.hero, 4) >= LEAST_MONSTER_DISTANCE,
    ) &&
    isOnGround(state.hero) &&
    state.boulders.every(isOnGround) &&
    terrainOf(state).every((line, row) => line === terrain[row])
  );
}

/** A few likely openings: those nearest to a par picked at random, with the longest detours first. */
function findOpenings({ recipe, map, blank, walkFrom }: Drawing, wanted: Requirements, random: Random): Quest[] {
  const graph = new StateGraph(blank);
  for (let starts = 0; starts < STARTS && graph.states.length < MOST_STATES; starts++) {
    const quest = withRows(blank, withActors(map, recipe, random));
    // If a start needs the Ring, so does every opening that it leads to. That is much cheaper to learn first.
    if (recipe.feature !== 'ring' || needsFeature(quest, 'ring', walkFrom))
      graph.explore(setUp(quest, firstChoice), MOST_STATES);
  }
  const aim = random.between(...wanted.par);
  const openings: { state: State; miss: number; detour: number }[] = [];
  graph.states.forEach((state, index) => {
    const par = graph.turnsFrom(index);
    if (par < wanted.par[0] || par > wanted.par[1] || !couldBeOpening(state, graph.states[0] as State)) return;
    const walk = walkFrom(state);
    if (walk >= SHORTEST_WALK && par - walk >= wanted.detour)
      openings.push({ state, miss: Math.abs(par - aim), detour: par - walk });
  });
  return openings
    .sort((a, b) => a.miss - b.miss || b.detour - a.detour)
    .slice(0, OPENINGS)
    .map(({ state }) => withRows(blank, visibleGrid(state)));
}

/** The par of a quest that is proved to meet the requirements, and null for any other. */
function provenPar(quest: Quest, { recipe: { feature }, walkFrom }: Drawing, wanted: Requirements): number | null {
  if (fillsPitEarly(quest) || carefulWalk(quest, '', walkFrom).result === 'won') return null;
  const par = findPar(quest, walkFrom, wanted.par[1]);
  const least = Math.max(wanted.par[0], walkFrom(setUp(quest, firstChoice)) + wanted.detour);
  if (par === null || par < least || par > wanted.par[1]) return null;
  const passes =
    (!feature || needsFeature(quest, feature, walkFrom)) &&
    everyPieceWorks(quest, par, walkFrom) &&
    (wanted.accepts?.(quest, par, walkFrom) ?? true);
  return passes ? par : null;
}

/** One drawing of a recipe. Null if it gave no quest that meets the requirements. */
export function tryRecipe(seed: string, recipe: Recipe, wanted: Requirements, random: Random): Generated | null {
  const look = recipe.doom ? 'mordor' : wanted.look;
  const scenery = random.among(SCENERIES.filter((each) => !look || each.look === look));
  const map = drawMap(recipe, scenery, random);
  if (!map) return null;
  const blank = blankQuest(seed, scenery.look, recipe, map.rows);
  const drawing = { recipe, map, blank, walkFrom: openWalksOf(blank) };
  for (const quest of findOpenings(drawing, wanted, random)) {
    const par = provenPar(quest, drawing, wanted);
    if (par !== null) return { quest: withWording(quest, recipe.feature ?? 'wargs', scenery, random), par };
  }
  return null;
}

/** Draws until a quest meets the requirements. The same seed and requirements always give the same quest. */
export function buildQuest(seed: string, wanted: Requirements, onProgress?: (fraction: number) => void): Generated {
  const random = new Random(`series 2 ${wanted.par.join('-')} ${seed}`);
  let recipe = random.among(wanted.recipes);
  for (let drawn = 1; ; drawn++) {
    const made = tryRecipe(seed, recipe, wanted, random);
    // The number of drawings is not known beforehand, so progress only approaches 1.
    onProgress?.(made ? 1 : drawn / (drawn + DRAWINGS));
    if (made) return made;
    if (drawn % DRAWINGS === 0) recipe = random.among(wanted.recipes);
  }
}
