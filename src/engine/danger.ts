// What a player can know of the next turn without seeing the dice.
import { type Move, movesOf } from './actions.ts';
import { firstChoice } from './dice.ts';
import { everyPick } from './every-pick.ts';
import { forecast } from './forecast.ts';
import { refuseStep } from './hero.ts';
import type { MonsterMark } from './mark.ts';
import { huntsRing, omenOf } from './monster-choices.ts';
import { type MonsterKind, monsterTraits } from './pieces.ts';
import type { Quest } from './quest.ts';
import { isDirection, type Square, sameSquare, toward } from './squares.ts';
import { monstersHere, type State } from './state.ts';
import { step } from './turn.ts';

/** With omens, the monsters roll only for their next omens. So only the rolls of the hero's own move are tried. */
function isFatal(quest: Quest, state: State, move: Move): boolean {
  for (const [outcome] of everyPick((pick) => step(quest, state, move, pick, firstChoice))) {
    if (outcome.refusal || outcome.state.status !== 'lost') return false;
  }
  return true;
}

/** The moves that are sure to end in capture. Without omens the player is shown none. */
export function fatalMoves(quest: Quest, state: State): Move[] {
  return quest.omens ? movesOf(quest).filter((move) => isFatal(quest, state, move)) : [];
}

/** The mark of a monster that is sure to end its move on a square. */
export function sureMark(monster: MonsterKind, from: Square, at: Square): MonsterMark {
  return { type: sameSquare(from, at) ? 'stays' : 'omen', monster, from, at };
}

/** The marks of a monster that may end its move on any of some squares. */
export function unsureMarks(monster: MonsterKind, from: Square, squares: readonly Square[]): MonsterMark[] {
  const others = squares.filter(
    (at, index) => !sameSquare(at, from) && !squares.slice(0, index).some((seen) => sameSquare(seen, at)),
  );
  return others.map((at) => ({ type: 'may', monster, from, at }));
}

/** The step of a monster that follows the hero depends on the hero's, so it marks every square that it might go to. */
function followerOmens(quest: Quest, state: State): MonsterMark[] {
  const followers = monstersHere(state).filter(
    (each) => monsterTraits(each.kind).followsHero || huntsRing(state, each),
  );
  if (!quest.omens || followers.length === 0) return [];
  const forecasts = movesOf(quest).flatMap((move) => {
    const result = forecast(quest, state, move);
    return result.refusal ? [] : result.monsters;
  });
  return followers.flatMap(({ kind, row, col }) => {
    const from = { row, col };
    const own = forecasts.filter((each) => sameSquare(each.from, from));
    const marks = unsureMarks(
      kind,
      from,
      own.flatMap(({ squares }) => squares),
    );
    const isKnown = own.length > 0 && own.every(({ squares }) => squares.length > 0);
    return marks.length === 0 && isKnown ? [sureMark(kind, from, from)] : marks;
  });
}

/**
 * Where the monsters of the hero's area may go next, before the hero has chosen a move. What putting on the Ring would
 * make a Rider or a Nazgûl do is left to that move's forecast.
 */
export function omensOf(quest: Quest, state: State): MonsterMark[] {
  const picked = monstersHere(state).flatMap((monster) => {
    const omen = omenOf(state, monster);
    return omen ? [sureMark(monster.kind, { row: monster.row, col: monster.col }, omen)] : [];
  });
  return [...picked, ...followerOmens(quest, state)];
}

/** Whether a move would be accepted in a game that is still being played. */
export function isLegal(quest: Quest, state: State, move: Move): boolean {
  return isDirection(move)
    ? !refuseStep(quest, state, toward(state.hero, move))
    : !step(quest, state, move, firstChoice).refusal;
}

/** The moves that would be accepted now. */
export function legalMoves(quest: Quest, state: State): Move[] {
  return state.status === 'playing' ? movesOf(quest).filter((move) => isLegal(quest, state, move)) : [];
}
