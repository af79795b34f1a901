// What a player can know of the next turn without seeing the dice.
import { type Move, movesOf } from './actions.ts';
import { firstChoice } from './dice.ts';
import { wasCarried } from './events.ts';
import { everyPick } from './every-pick.ts';
import { refuseStep } from './hero.ts';
import { type MonsterKind, monsterTraits } from './pieces.ts';
import type { Quest } from './quest.ts';
import { isDirection, type Square, sameSquare, toward } from './squares.ts';
import { type Monster, monstersHere, type State } from './state.ts';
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

function followsHero({ kind }: Pick<Monster, 'kind'>): boolean {
  return monsterTraits(kind).followsHero;
}

export interface Omen {
  readonly monster: MonsterKind;
  readonly at: Square;
}

/** The step of a monster that follows the hero depends on the hero's, so it marks every square that it might go to. */
function followerOmens(quest: Quest, state: State): Omen[] {
  if (!quest.omens || !monstersHere(state).some(followsHero)) return [];
  const omens: Omen[] = [];
  for (const move of movesOf(quest)) {
    const outcome = step(quest, state, move, firstChoice);
    if (outcome.refusal || wasCarried(outcome.events)) continue;
    for (const event of outcome.events) {
      if (event.type !== 'monster-moved' || !followsHero(event)) continue;
      if (!omens.some(({ at }) => sameSquare(at, event.to))) omens.push({ monster: event.kind, at: event.to });
    }
  }
  return omens;
}

/** Where the monsters of the hero's area may go next. */
export function omensOf(quest: Quest, state: State): Omen[] {
  const picked = monstersHere(state).flatMap(({ kind, omen }) => (omen ? [{ monster: kind, at: omen }] : []));
  return [...picked, ...followerOmens(quest, state)];
}

/** The moves that would be accepted now. */
export function legalMoves(quest: Quest, state: State): Move[] {
  if (state.status !== 'playing') return [];
  return movesOf(quest).filter((move) =>
    isDirection(move)
      ? !refuseStep(quest, state, toward(state.hero, move))
      : !step(quest, state, move, firstChoice).refusal,
  );
}
