// The rolls of the monsters that could spare the hero. All their rolls together are too many to try: three Nazgûl on
// Middle Earth have fifty million. But a roll matters only if it frees or blocks a square that a capture depends on.
import { firstChoice, pickFrom } from './dice.ts';
import { canCatch } from './endings.ts';
import { everyPick } from './every-pick.ts';
import { charAt, findSquares } from './grid.ts';
import { chooseSquare, huntsRing, movesByDice, omenOf } from './monster-choices.ts';
import { GROUND, monsterTraits, traitsOf } from './pieces.ts';
import { distance, isBeside, type Moves, neighbours, type Square, sameSquare } from './squares.ts';
import { isEmpty, type Monster, monstersHere, platesOf, type State, terrainOf } from './state.ts';

const includes = (squares: readonly Square[], square: Square): boolean =>
  squares.some((each) => sameSquare(each, square));

const isUndecided = (state: State, monster: Monster): boolean => movesByDice(state, monster) && !monster.omen;

const landsAnywhere = (state: State, monster: Monster): boolean =>
  isUndecided(state, monster) && monsterTraits(monster.kind).movesAnywhere;

interface Contest {
  /** The monsters whose moves a capture may depend on. */
  readonly involved: readonly Monster[];
  /** The squares that those moves depend on. */
  readonly squares: readonly Square[];
  /** For each of those monsters that lands anywhere, an empty square that is out of everyone's way. */
  readonly spares: readonly Square[];
}

/** In an area too cramped to have the spare squares, every monster and every square is in the contest. */
function withSpares(state: State, moves: Moves, involved: readonly Monster[], squares: readonly Square[]): Contest {
  const wanted = involved.filter((monster) => landsAnywhere(state, monster)).length;
  const spares: Square[] = [];
  if (wanted === 0) return { involved, squares, spares };
  const terrain = terrainOf(state);
  const floor = findSquares(terrain, (char) => traitsOf(char).floor);
  for (const square of floor) {
    const isPlain = charAt(terrain, square) === GROUND && isEmpty(state, state.hero.area, square);
    if (isPlain && !isBeside(square, state.hero, moves) && !includes(squares, square)) spares.push(square);
    if (spares.length === wanted) return { involved, squares, spares };
  }
  return { involved: monstersHere(state), squares: floor, spares: [] };
}

/** The squares that a monster might step to, whoever is in its way. None for one that lands anywhere. */
function stepsOf(state: State, monster: Monster, moves: Moves, heroStep: Square | null): Square[] {
  if (isUndecided(state, monster)) return landsAnywhere(state, monster) ? [] : neighbours(monster, moves);
  const { followsHero, mirrorsHero } = monsterTraits(monster.kind);
  if (!huntsRing(state, monster) && (mirrorsHero || !followsHero)) {
    return [omenOf(state, monster) ?? chooseSquare(state, monster, moves, heroStep, firstChoice)];
  }
  const { row, col } = huntsRing(state, monster) ? state.hero : (state.ring.lastSeen ?? state.hero);
  return neighbours(monster, moves).filter(
    (to) =>
      Math.abs(to.row - row) <= Math.abs(monster.row - row) && Math.abs(to.col - col) <= Math.abs(monster.col - col),
  );
}

/** Begins with the monsters that may end beside the hero, and adds whoever may get in their way, or out of it. */
function findContest(state: State, moves: Moves, heroStep: Square | null): Contest {
  const terrain = terrainOf(state);
  const involved: Monster[] = [];
  const squares: Square[] = [];
  const contest = (square: Square): void => {
    const char = charAt(terrain, square);
    if (!char || traitsOf(char).solid || includes(squares, square)) return;
    squares.push(square);
    if (traitsOf(char).opensWithPlates) platesOf(terrain).forEach(contest);
  };
  for (let known = -1; known < involved.length; ) {
    known = involved.length;
    for (const monster of monstersHere(state)) {
      if (involved.includes(monster)) continue;
      const reach = [monster, ...stepsOf(state, monster, moves, heroStep)];
      const matters = (square: Square): boolean =>
        includes(squares, square) || (isBeside(square, state.hero, moves) && canCatch(state, monster));
      // One that rolls dice may stay where it is, so it is involved only if that matters.
      if (!(isUndecided(state, monster) ? matters(monster) : reach.some(matters))) continue;
      involved.push(monster);
      reach.forEach(contest);
    }
  }
  return withSpares(state, moves, involved, squares);
}

/**
 * The state's monsters, with each choice of omens that is worth trying in place of their dice. If any roll spares the
 * hero, one of these does. The hero has already moved in `state`.
 */
export function* escapePlans(state: State, moves: Moves, heroStep: Square | null): Generator<readonly Monster[]> {
  const { involved, squares, spares } = findContest(state, moves, heroStep);
  const safeSquares = squares.filter((square) => !isBeside(square, state.hero, moves));
  // Those that land anywhere move first, before any other has left its square.
  const walkers = involved.filter((monster) => !landsAnywhere(state, monster));
  const landings = safeSquares.filter((square) => !includes(walkers, square));
  // One such monster can block a square as well as another, so no more of them need move than there are squares.
  const idle = monstersHere(state)
    .filter((monster) => landsAnywhere(state, monster) && !involved.includes(monster))
    .reverse()
    .slice(landings.length);
  const sparesLeft = [...spares];
  const choices = state.monsters.map((monster) => {
    if (monster.area !== state.hero.area || !isUndecided(state, monster)) return [monster];
    const harmless = involved.includes(monster)
      ? sparesLeft.splice(0, Number(landsAnywhere(state, monster)))
      : [monster];
    const steps = (canCatch(state, monster) ? safeSquares : squares).filter((to) => distance(monster, to, moves) <= 1);
    const omens = idle.includes(monster)
      ? harmless
      : [...harmless, ...(landsAnywhere(state, monster) ? landings : steps)];
    return omens.map((omen) => ({ ...monster, omen }));
  });
  if (choices.some((each) => each.length === 0)) return;
  for (const [plan] of everyPick((pick) => choices.map((each) => pickFrom(each, pick)))) yield plan;
}
