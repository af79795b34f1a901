// Draws a landscape, charts many ways of setting the hero and wargs in it, and proves a roundabout one.
// Every choice in this folder is frozen: any change to one would change the daily quests already played.
import { charAt, findSquares, type Grid, withChar } from '../engine/grid.ts';
import { GROUND, isGoal, MONSTER_CHARS } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { distance, type Square } from '../engine/squares.ts';
import { type State, terrainOf, visibleGrid } from '../engine/state.ts';
import { carefulWalk, type WalkFrom, walksOf } from './careful-walker.ts';
import { LANDSCAPES, type Landscape } from './landscapes.ts';
import { provePar } from './prove-par.ts';
import { Chance } from './random.ts';
import { Sketch } from './sketch.ts';
import { Chart } from './state-graph.ts';
import { withWording } from './wording.ts';

/** What a generated quest must be. */
export interface Grade {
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

/** A landscape with its goal, ready for a cast. */
interface Setting {
  readonly seed: string;
  readonly terrain: Grid;
  readonly ground: readonly Square[];
  readonly questOf: (rows: Grid) => Quest;
  readonly walkFrom: WalkFrom;
}

const CHART_LIMIT = 1600;
const STARTS = 40;
const SHORTEST_WALK = 6;
/** No monster starts nearer to the hero than this. */
const ELBOW_ROOM = 3;
/** A landscape that gives nothing is drawn afresh this often before another kind is tried. */
const DRAWINGS = 6;

function drawSetting(landscape: Landscape, side: number, seed: string, chance: Chance): Setting | null {
  const { look, moves, filler } = landscape;
  // An indoor map spends two squares on its outer wall.
  const sketch = new Sketch(chance, side + (moves === 4 ? 2 : chance.between(0, 1)), side + (moves === 4 ? 2 : 0));
  landscape.draw(sketch);
  const drawing = sketch.turned();
  const blank = { title: null, intro: null, won: null, quit: null, cheats: false };
  const questOf = (rows: Grid): Quest => ({
    ...blank,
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
  const empty = setUp(questOf(withChar(drawing, all[0] as Square, 'H')), () => 0);
  const pockets = all.filter((square) => !Number.isFinite(walkFrom({ ...empty, hero: { area: 0, ...square } })));
  if (pockets.length > 4) return null;
  const terrain = pockets.reduce((grid, square) => withChar(grid, square, filler), drawing);
  const ground = findSquares(terrain, (char) => char === GROUND);
  return { seed, terrain, ground, questOf, walkFrom: pockets.length > 0 ? walksOf(questOf(terrain)) : walkFrom };
}

/** The openings that promise to make the grade: the most roundabout of those nearest to a par picked by chance. */
function findOpenings({ terrain, ground, questOf, walkFrom }: Setting, grade: Grade, chance: Chance): Grid[] {
  const quest = questOf(terrain);
  const chart = new Chart(quest);
  for (let starts = 0; starts < STARTS && chart.states.length < CHART_LIMIT; starts++) {
    let rows = terrain;
    for (let wargs = 0; wargs < grade.wargs; wargs++) rows = withChar(rows, chance.among(ground), 'W');
    const start = setUp(questOf(withChar(rows, chance.among(ground), 'H')), () => 0);
    chart.explore(start, CHART_LIMIT);
  }
  // Any position that play can reach would serve as an opening, so one chart weighs thousands of them.
  const isFresh = (state: State): boolean =>
    terrainOf(state).every((line, row) => line === terrain[row]) &&
    charAt(terrain, state.hero) === GROUND &&
    state.monsters.every((monster) => distance(monster, state.hero, quest.moves) >= ELBOW_ROOM);
  const aim = chance.between(...grade.par);
  const openings: { state: State; miss: number; detour: number }[] = [];
  chart.states.forEach((state, index) => {
    const par = chart.turnsFrom(index);
    if (par < grade.par[0] || par > grade.par[1] || !isFresh(state)) return;
    const walk = walkFrom(state);
    if (walk >= SHORTEST_WALK && par - walk >= grade.detour)
      openings.push({ state, miss: Math.abs(par - aim), detour: par - walk });
  });
  return openings
    .sort((a, b) => a.miss - b.miss || b.detour - a.detour)
    .slice(0, 3)
    .map(({ state }) => visibleGrid(state));
}

/** Gives the par of a map that is proved to make the grade, and null for any other. */
type Judge = (rows: Grid) => number | null;

function judgeOf({ seed, questOf, walkFrom }: Setting, grade: Grade): Judge {
  return (rows) => {
    const quest = questOf(rows);
    const par = provePar(quest, seed, walkFrom, grade.par[1]);
    if (par === null || par < grade.par[0] || par - walkFrom(setUp(quest, () => 0)) < grade.detour) return null;
    return grade.beatsWalker && carefulWalk(quest, seed, walkFrom).result === 'won' ? null : par;
  };
}

/** Sends away a warg that makes no difference to par. */
function withoutIdler(rows: Grid, par: number, parOf: Judge): Grid {
  const fewer = findSquares(rows, (char) => char === MONSTER_CHARS.warg).map((warg) => withChar(rows, warg, GROUND));
  return fewer.find((each) => parOf(each) === par) ?? rows;
}

function withWanderer(rows: Grid, chance: Chance): Grid {
  const [hero] = findSquares(rows, (char) => char === 'H') as [Square];
  const spots = findSquares(rows, (char) => char === GROUND).filter((spot) => distance(spot, hero, 8) >= ELBOW_ROOM);
  return withChar(rows, chance.among(spots), MONSTER_CHARS[chance.oneIn(2) ? 'orc' : 'nazgul']);
}

/** The wargs make the puzzle. An orc or a Nazgûl joins them, unless it spoils it or shortens it by a lucky roll. */
function cast(setting: Setting, grade: Grade, chance: Chance): Generated | null {
  const parOf = judgeOf(setting, grade);
  for (const opening of findOpenings(setting, grade, chance)) {
    const par = parOf(opening);
    if (par === null) continue;
    const rows = withoutIdler(opening, par, parOf);
    const livelier = withWanderer(rows, chance);
    const longer = parOf(livelier);
    if (longer !== null && longer >= par) return { quest: setting.questOf(livelier), par: longer };
    return { quest: setting.questOf(rows), par };
  }
  return null;
}

/** Draws until a quest makes the grade. Only the seed and the grade decide which. */
export function compose(seed: string, grade: Grade, onProgress?: (fraction: number) => void): Generated {
  const chance = new Chance(`${grade.par.join('-')} ${seed}`);
  let landscape = chance.among(LANDSCAPES);
  for (let drawn = 1; ; drawn++) {
    const setting = drawSetting(landscape, grade.side, seed, chance);
    const made = setting && cast(setting, grade, chance);
    if (made) {
      onProgress?.(1);
      return { quest: withWording(made.quest, landscape, chance), par: made.par };
    }
    if (drawn % DRAWINGS === 0) landscape = chance.among(LANDSCAPES);
    // The number of drawings is not known beforehand, so each closes part of what is left.
    onProgress?.(drawn / (drawn + 3));
  }
}
