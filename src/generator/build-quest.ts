// Draws a landscape, tries many starting squares for the hero and the wargs, and keeps one that needs a detour.
// Every choice in this folder is frozen: any change to one would change the daily quests already played.
import { firstChoice } from '../engine/dice.ts';
import { charAt, findSquares, type Grid, withChar } from '../engine/grid.ts';
import { GROUND, isGoal, MONSTER_CHARS } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { distance, type Square } from '../engine/squares.ts';
import { type State, terrainOf, visibleGrid } from '../engine/state.ts';
import { carefulWalk, type WalkFrom, walksOf } from './careful-walker.ts';
import { LANDSCAPES, type Landscape } from './landscapes.ts';
import { MapBuilder } from './map-builder.ts';
import { provePar } from './prove-par.ts';
import { Random } from './random.ts';
import { StateGraph } from './state-graph.ts';
import { withWording } from './wording.ts';

/** What a generated quest must be. */
export interface Requirements {
  readonly side: number;
  readonly wargs: number;
  readonly par: readonly [least: number, most: number];
  /** The least that par must exceed the monster-free walk by. */
  readonly detour: number;
  readonly beatsWalker: boolean;
}

export interface Generated {
  readonly quest: Quest;
  readonly par: number;
}

/** A landscape with its goal, and no hero or monsters yet. */
interface EmptyMap {
  readonly seed: string;
  readonly terrain: Grid;
  readonly ground: readonly Square[];
  readonly questOf: (rows: Grid) => Quest;
  readonly walkFrom: WalkFrom;
}

const MOST_STATES = 1600;
const STARTS = 40;
const SHORTEST_WALK = 6;
/** No monster starts nearer to the hero than this. */
const LEAST_MONSTER_DISTANCE = 3;
/** A landscape that gives nothing is drawn afresh this often before another kind is tried. */
const DRAWINGS = 6;

function drawEmptyMap(landscape: Landscape, side: number, seed: string, random: Random): EmptyMap | null {
  const { look, moves, filler } = landscape;
  // An indoor map spends two squares on its outer wall.
  const builder = new MapBuilder(random, side + (moves === 4 ? 2 : random.between(0, 1)), side + (moves === 4 ? 2 : 0));
  landscape.draw(builder);
  const drawing = builder.turned();
  const unset = { title: null, intro: null, won: null, quit: null, cheats: false, ring: 0 };
  const questOf = (rows: Grid): Quest => ({
    ...unset,
    moves,
    wait: true,
    omens: true,
    seed,
    areas: [{ name: 'Map', look, rows }],
  });
  const count = (wanted: string): number => findSquares(drawing, (char) => char === wanted).length;
  if (findSquares(drawing, isGoal).length !== 1 || count('X') === 1) return null;

  const walkFrom = walksOf(questOf(drawing));
  const all = findSquares(drawing, (char) => char === GROUND);
  const empty = setUp(questOf(withChar(drawing, all[0] as Square, 'H')), firstChoice);
  const pockets = all.filter((square) => !Number.isFinite(walkFrom({ ...empty, hero: { area: 0, ...square } })));
  if (pockets.length > 4) return null;
  const terrain = pockets.reduce((grid, square) => withChar(grid, square, filler), drawing);
  const ground = findSquares(terrain, (char) => char === GROUND);
  return { seed, terrain, ground, questOf, walkFrom: pockets.length > 0 ? walksOf(questOf(terrain)) : walkFrom };
}

/** Up to three likely openings: those nearest to a par picked at random, with the longest detours first. */
function findOpenings(
  { terrain, ground, questOf, walkFrom }: EmptyMap,
  requirements: Requirements,
  random: Random,
): Grid[] {
  const quest = questOf(terrain);
  const graph = new StateGraph(quest);
  for (let starts = 0; starts < STARTS && graph.states.length < MOST_STATES; starts++) {
    let rows = terrain;
    for (let wargs = 0; wargs < requirements.wargs; wargs++) rows = withChar(rows, random.among(ground), 'W');
    const start = setUp(questOf(withChar(rows, random.among(ground), 'H')), firstChoice);
    graph.explore(start, MOST_STATES);
  }
  // Any position that play can reach would serve as an opening, so one graph gives the pars of thousands.
  const couldBeOpening = (state: State): boolean =>
    terrainOf(state).every((line, row) => line === terrain[row]) &&
    charAt(terrain, state.hero) === GROUND &&
    state.monsters.every((monster) => distance(monster, state.hero, quest.moves) >= LEAST_MONSTER_DISTANCE);
  const aim = random.between(...requirements.par);
  const openings: { state: State; miss: number; detour: number }[] = [];
  graph.states.forEach((state, index) => {
    const par = graph.turnsFrom(index);
    if (par < requirements.par[0] || par > requirements.par[1] || !couldBeOpening(state)) return;
    const walk = walkFrom(state);
    if (walk >= SHORTEST_WALK && par - walk >= requirements.detour)
      openings.push({ state, miss: Math.abs(par - aim), detour: par - walk });
  });
  return openings
    .sort((a, b) => a.miss - b.miss || b.detour - a.detour)
    .slice(0, 3)
    .map(({ state }) => visibleGrid(state));
}

/** Gives the par of a map that is proved to meet the requirements, and null for any other. */
type ParCheck = (rows: Grid) => number | null;

function parCheckFor({ seed, questOf, walkFrom }: EmptyMap, requirements: Requirements): ParCheck {
  return (rows) => {
    const quest = questOf(rows);
    const par = provePar(quest, seed, walkFrom, requirements.par[1]);
    if (par === null || par < requirements.par[0] || par - walkFrom(setUp(quest, firstChoice)) < requirements.detour)
      return null;
    return requirements.beatsWalker && carefulWalk(quest, seed, walkFrom).result === 'won' ? null : par;
  };
}

/** Removes a warg that makes no difference to par. */
function withoutSpareWarg(rows: Grid, par: number, parOf: ParCheck): Grid {
  const fewer = findSquares(rows, (char) => char === MONSTER_CHARS.warg).map((warg) => withChar(rows, warg, GROUND));
  return fewer.find((each) => parOf(each) === par) ?? rows;
}

function withRandomMonster(rows: Grid, random: Random): Grid {
  const [hero] = findSquares(rows, (char) => char === 'H') as [Square];
  const spots = findSquares(rows, (char) => char === GROUND).filter(
    (spot) => distance(spot, hero, 8) >= LEAST_MONSTER_DISTANCE,
  );
  return withChar(rows, random.among(spots), MONSTER_CHARS[random.oneIn(2) ? 'orc' : 'nazgul']);
}

/** The wargs make the puzzle. An orc or a Nazgûl joins them, unless it spoils it or shortens it by a lucky roll. */
function addActors(map: EmptyMap, requirements: Requirements, random: Random): Generated | null {
  const parOf = parCheckFor(map, requirements);
  for (const opening of findOpenings(map, requirements, random)) {
    const par = parOf(opening);
    if (par === null) continue;
    const rows = withoutSpareWarg(opening, par, parOf);
    const withExtra = withRandomMonster(rows, random);
    const longer = parOf(withExtra);
    if (longer !== null && longer >= par) return { quest: map.questOf(withExtra), par: longer };
    return { quest: map.questOf(rows), par };
  }
  return null;
}

/** Draws until a quest meets the requirements. The same seed and requirements always give the same quest. */
export function buildQuest(
  seed: string,
  requirements: Requirements,
  onProgress?: (fraction: number) => void,
): Generated {
  const random = new Random(`${requirements.par.join('-')} ${seed}`);
  let landscape = random.among(LANDSCAPES);
  for (let drawn = 1; ; drawn++) {
    const map = drawEmptyMap(landscape, requirements.side, seed, random);
    const made = map && addActors(map, requirements, random);
    if (made) {
      onProgress?.(1);
      return { quest: withWording(made.quest, landscape, random), par: made.par };
    }
    if (drawn % DRAWINGS === 0) landscape = random.among(LANDSCAPES);
    // The number of drawings is not known beforehand, so progress only approaches 1.
    onProgress?.(drawn / (drawn + 3));
  }
}
