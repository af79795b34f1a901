// What can still be won in the open game, and what a hint would take from that.
import type { Game } from '../game/game.ts';
import { starsFor } from '../quest/stars.ts';
import { count } from '../text/names.ts';
import type { ScoredStage } from './ending-summary.ts';
import type { ActiveGame } from './session.ts';

export interface StarsInReach {
  readonly stars: number;
  /** What those stars take. */
  readonly condition: string;
}

/** The most that the turns so far leave open. Whether the board still allows it is the player's to find out. */
export function starsInReach(stage: ScoredStage, game: Game): StarsInReach {
  const stars = starsFor(stage, game.position.turn + 1, game.hinted);
  const lastTurn = stars === 3 ? stage.threeStars : stage.twoStars;
  return { stars, condition: stars === 1 ? 'Win at all' : `Win by turn ${lastTurn}` };
}

export interface HintCost {
  /** For under the Hint button. */
  readonly short: string;
  readonly sentence: string;
}

/** Null if a hint would cost nothing. */
export function hintCost({ history: { game }, name }: ActiveGame, stage: ScoredStage | null): HintCost | null {
  if (stage && starsInReach(stage, game).stars === 3) {
    return { short: '−1 star', sentence: 'A hint caps this try at two stars. A new try can earn three.' };
  }
  const isFairGame = name !== null && game.assists.size === 0;
  return isFairGame ? { short: 'assisted', sentence: 'A hint marks this game as assisted.' } : null;
}

const RUN_STAKES =
  'A run has no undo or hints, and a capture costs a life. Every board can be won without the Ring: do so at par to earn one more use.';

export function tellStakes(activeGame: ActiveGame, stage: ScoredStage | null): string {
  if (activeGame.run) return `${RUN_STAKES} Score: ${activeGame.run.before.score}.`;
  const reach = stage && starsInReach(stage, activeGame.history.game);
  const cost =
    hintCost(activeGame, stage)?.sentence ?? `A hint costs nothing${activeGame.history.game.hinted ? ' more' : ''}.`;
  const luck = stage && stage.threeStars > stage.par ? ' Par itself takes lucky dice.' : '';
  const mark = stage?.parWithoutRing ? ' A win without the Ring earns a mark of its own.' : '';
  return reach ? `${reach.condition} for ${count(reach.stars, 'star')}.${luck}${mark} ${cost}` : cost;
}
