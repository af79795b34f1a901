// What a player can know of the next turn without seeing the dice.
import { type Move, movesOf } from './actions.ts';
import { firstChoice } from './dice.ts';
import { everyPick } from './every-pick.ts';
import { refuseStep } from './hero.ts';
import { monsterTraits } from './pieces.ts';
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

/** A warg's step depends on the hero's, so its omen is every square that some move would bring it to. */
export function wargOmens(quest: Quest, state: State): Square[] {
  if (!quest.omens || !monstersHere(state).some(followsHero)) return [];
  const squares: Square[] = [];
  for (const move of movesOf(quest)) {
    const outcome = step(quest, state, move, firstChoice);
    if (outcome.refusal || outcome.events.some((event) => event.type === 'hero-moved' && event.how !== 'walked'))
      continue;
    for (const event of outcome.events) {
      if (event.type !== 'monster-moved' || !followsHero(event)) continue;
      if (!squares.some((square) => sameSquare(square, event.to))) squares.push(event.to);
    }
  }
  return squares;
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
