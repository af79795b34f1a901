import type { Move } from '../engine/actions.ts';
import { fatalMoves, omensOf, sureMark, unsureMarks } from '../engine/danger.ts';
import type { Forecast, MonsterForecast } from '../engine/forecast.ts';
import type { Mark, MonsterMark } from '../engine/mark.ts';
import { isDirection, type Square, sameSquare, toward } from '../engine/squares.ts';
import { isEmpty, type State } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import type { Hint } from '../solver/hint.ts';
import type { Message } from './session.ts';

/** The marks that take a mark's place when they are on its square. */
const GIVES_WAY_TO: Readonly<Record<Mark['type'], readonly Mark['type'][]>> = {
  route: ['cursor', 'hero', 'fatal', 'omen', 'hint', 'idea'],
  cursor: ['hero', 'idea'],
  hero: ['hint', 'wait'],
  omen: [],
  may: [],
  stays: [],
  fatal: [],
  hint: [],
  wait: [],
  idea: [],
};

/** The square that a move aims at. */
export function squareAfter({ hero }: State, move: Move): Square {
  return isDirection(move) ? toward(hero, move) : hero;
}

/** One sure mark, or a quiet one for each square that the monster may go to. */
export function monsterMarks({ kind, from, squares }: MonsterForecast): MonsterMark[] {
  return squares.length === 1 ? [sureMark(kind, from, squares[0] as Square)] : unsureMarks(kind, from, squares);
}

function fatalMark(state: State, at: Square): Mark {
  return { type: 'fatal', at, isTaken: !isEmpty(state, state.hero.area, at) };
}

function forecastMarks(state: State, { target, landing, caught, monsters, boulder }: Forecast): Mark[] {
  const at = landing?.area === state.hero.area ? landing : target;
  const marks: Mark[] = monsters.filter(({ isRandom }) => !isRandom).flatMap(monsterMarks);
  const pits = monsters.flatMap(({ falls, squares }) => (falls ? squares : []));
  for (const square of boulder ? [...pits, boulder.to] : pits) marks.push({ type: 'cursor', at: square });
  if (caught === 'yes') marks.push(fatalMark(state, target));
  return [...marks, { type: 'hero', char: state.heroChar, from: state.hero, at }];
}

function standingMarks({ quest, state }: Game): Mark[] {
  // Stripes under the hero mean that waiting is fatal. The Ring's button has its own cross.
  const fatal = fatalMoves(quest, state)
    .filter((move) => move !== 'ring')
    .map((move) => fatalMark(state, squareAfter(state, move)));
  const omens = omensOf(quest, state);
  // Stripes go over a monster's tinted square, and under its small arrows.
  return [...omens.filter(({ type }) => type !== 'may'), ...fatal, ...omens.filter(({ type }) => type === 'may')];
}

/** The omens and the steps that they make fatal, or in their place a previewed move's outcome; and a hint's arrow. */
export function marksOf(game: Game, hint?: Hint, forecast: Forecast | null = null): Mark[] {
  const { state } = game;
  if (state.status !== 'playing') return [];
  const marks = forecast ? forecastMarks(state, forecast) : standingMarks(game);
  const advice = hint?.kind === 'step' ? hint.move : hint?.kind === 'odds' ? hint.best : null;
  if (isDirection(advice)) marks.push({ type: 'hint', direction: advice, at: squareAfter(state, advice) });
  else if (advice) marks.push({ type: 'wait', at: state.hero, ...(advice !== 'wait' && { move: advice }) });
  return marks;
}

/** The square that a hint's idea is about, and the monster that it is about. */
export function ideaMarks({ idea }: Message): Mark[] {
  if (!idea) return [];
  return [{ type: 'idea', at: idea.at }, ...(idea.monster ? [{ type: 'cursor', at: idea.monster } as const] : [])];
}

/** The dots of a walk, and the outline on the square that it leads to. */
export function routeMarks(route: readonly Square[], cursor: Square | null): Mark[] {
  const dots = route.map((at): Mark => ({ type: 'route', at }));
  return cursor ? [...dots, { type: 'cursor', at: cursor }] : dots;
}

/** Leaves out each mark that another on its square makes needless. */
export function withoutPiles(marks: readonly Mark[]): Mark[] {
  // A walk may have thousands of dots, and nothing gives way to them.
  const others = marks.filter(({ type }) => type !== 'route');
  return marks.filter(
    ({ type, at }) => !others.some((other) => GIVES_WAY_TO[type].includes(other.type) && sameSquare(other.at, at)),
  );
}
