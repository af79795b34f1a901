// What a player can know of the next turn without seeing the dice.
import { type Move, movesOf } from './actions.ts';
import { refuseStep } from './hero.ts';
import type { Quest } from './quest.ts';
import { type Square, sameSquare, toward } from './squares.ts';
import { monstersHere, type State } from './state.ts';
import { step } from './turn.ts';

/** With omens, only a teleporter's throw is still unknown: such a step is fatal when every landing is. */
function isFatal(quest: Quest, state: State, move: Move): boolean {
  for (let landing = 0; ; landing++) {
    let choices = 0;
    const outcome = step(quest, state, move, (n) => {
      if (choices > 0) return 0;
      choices = n;
      return landing;
    });
    if (outcome.refusal || outcome.state.status !== 'lost') return false;
    const thrown = outcome.events.some((event) => event.type === 'hero-moved' && event.how === 'teleported');
    if (!thrown || landing + 1 >= choices) return true;
  }
}

/** The moves that are sure to end in capture. Without omens the player is shown none. */
export function fatalMoves(quest: Quest, state: State): Move[] {
  return quest.omens ? movesOf(quest).filter((move) => isFatal(quest, state, move)) : [];
}

/** A warg answers the hero's move, so its omen is every square that some move would bring it to. */
export function wargOmens(quest: Quest, state: State): Square[] {
  if (!quest.omens || !monstersHere(state).some(({ kind }) => kind === 'warg')) return [];
  const squares: Square[] = [];
  for (const move of movesOf(quest)) {
    const outcome = step(quest, state, move, () => 0);
    if (outcome.refusal || outcome.events.some((event) => event.type === 'hero-moved' && event.how !== 'walked'))
      continue;
    for (const event of outcome.events) {
      if (event.type !== 'monster-moved' || event.kind !== 'warg') continue;
      if (!squares.some((square) => sameSquare(square, event.to))) squares.push(event.to);
    }
  }
  return squares;
}

/** The moves that would be accepted now. */
export function legalMoves(quest: Quest, state: State): Move[] {
  if (state.status !== 'playing') return [];
  return movesOf(quest).filter((move) => move === 'wait' || !refuseStep(quest, state, toward(state.hero, move)));
}
