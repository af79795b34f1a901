import type { Move } from '../engine/actions.ts';
import { fatalMoves, omensOf } from '../engine/danger.ts';
import { type Square, toward } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Game } from '../game/game.ts';
import type { Mark } from '../game/page.ts';
import type { Hint } from '../solver/hint.ts';

/** The square that a move aims at. */
export function squareAfter({ hero }: State, move: Move): Square {
  return move === 'wait' ? hero : toward(hero, move);
}

/** The omens, the steps that they make fatal, and a hint's arrow. */
export function marksOf({ quest, state }: Game, hint?: Hint): Mark[] {
  if (state.status !== 'playing') return [];
  const marks = omensOf(quest, state).map((omen): Mark => ({ type: 'omen', ...omen }));
  for (const move of fatalMoves(quest, state)) marks.push({ type: 'fatal', at: squareAfter(state, move) });
  const advice = hint?.kind === 'step' ? hint.move : hint?.kind === 'odds' ? hint.best : null;
  if (advice === 'wait') marks.push({ type: 'wait', at: state.hero });
  else if (advice) marks.push({ type: 'hint', direction: advice, at: squareAfter(state, advice) });
  return marks;
}

/** The dots of a walk, and the outline on the square that it leads to. */
export function routeMarks(route: readonly Square[], cursor: Square | null): Mark[] {
  const dots = route.map((at): Mark => ({ type: 'route', at }));
  return cursor ? [...dots, { type: 'cursor', at: cursor }] : dots;
}
