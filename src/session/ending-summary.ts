// What the panel at the end of a game says and offers.
import { monsterTraits } from '../engine/pieces.ts';
import type { Game } from '../game/game.ts';
import type { Stage } from '../quest/campaign.ts';
import { isStage } from '../quest/load.ts';
import { type StarLimits, starsFor } from '../quest/stars.ts';
import { sparedRing } from '../storage/results.ts';
import { count } from '../text/names.ts';
import { dailyOf } from './daily.ts';
import { endlessDifficultyOf } from './endless.ts';
import type { ActiveGame } from './session.ts';

/** Repeated here so that the buttons can be chosen without loading the campaign. A test keeps it true. */
const FINALE_ID = 'road-the-fire';

export type EndingButton =
  | 'back'
  | 'play-again'
  | 'try-again'
  | 'undo'
  | 'try-with-omens'
  | 'next-quest'
  | 'next-stage'
  | 'next-in-pack'
  | 'campaign-map'
  | 'calendar'
  | 'run-next'
  | 'run-new'
  | 'run-share'
  | 'share-result'
  | 'share-replay';

/** What to offer when a game is over, the likeliest first. */
export function endingButtons({ history: { game }, name, back, run, pack }: ActiveGame): EndingButton[] {
  if (run) return run.after?.over ? ['run-new', 'run-share'] : ['run-next'];
  const { status, caughtBy } = game.state;
  const second = status === 'won' ? 'play-again' : 'undo';
  if (pack && status === 'won') return pack.playNext ? ['next-in-pack', second, 'back'] : ['back', second];
  if (back && !pack) return ['back', second];
  if (endlessDifficultyOf(name) && status !== 'lost') return ['next-quest', second];
  if (status !== 'won') {
    // Without omens, nothing warns of a monster that can land anywhere.
    if (game.id === 'middle-earth' && caughtBy.some((kind) => monsterTraits(kind).movesAnywhere))
      return ['try-again', 'undo', 'try-with-omens'];
    // In a puzzle the last step is the likely mistake.
    return game.quest.seed !== null && status === 'lost' ? ['undo', 'try-again'] : ['try-again', 'undo'];
  }
  if (isStage(game.id)) return [game.id === FINALE_ID ? 'campaign-map' : 'next-stage', 'play-again'];
  return dailyOf(name) ? ['share-result', 'calendar', 'play-again'] : ['play-again', 'share-replay'];
}

/** Such as "40 turns · par 38 · assisted". `parText` is empty until there is something to say of par. */
export function endingFigures(game: Game, parText: string): string {
  return [count(game.position.turn, 'turn'), parText, game.assists.size > 0 && 'assisted'].filter(Boolean).join(' · ');
}

/** What a stage's stars are measured by, in the campaign or in a pack. */
export type ScoredStage = StarLimits & Pick<Stage, 'number' | 'par' | 'parWithoutRing'>;

export interface StageScore {
  readonly par: number;
  readonly stars: number;
  /** What three stars would take, unless they were earned. */
  readonly advice: string | null;
  /** Whether this win has the mark for doing without the Ring. Null where there is none to be had. */
  readonly withoutRing: boolean | null;
}

/** A stage earns no stars when it is played under other dice, or taken over from a replay. */
export function isScoredStage({ history: { game }, name, pack }: ActiveGame): boolean {
  return pack !== undefined || (isStage(game.id) && name !== null);
}

/** For a scored stage. Null if it is a pack's, and the solver finds no par for it. */
export async function stageOf(
  { history: { game }, pack }: ActiveGame,
  signal: AbortSignal,
): Promise<ScoredStage | null> {
  if (pack) return pack.scoring(signal);
  const { STAGES } = await import('../quest/campaign.ts');
  return STAGES.find(({ id }) => id === game.id) as Stage;
}

export function stageScore(game: Game, stage: ScoredStage): StageScore {
  const { hinted } = game;
  const stars = game.state.status === 'won' ? starsFor(stage, game.position.turn, hinted) : 0;
  const advice = `Three stars: ${count(stage.threeStars, 'turn')} or fewer${hinted ? ', with no hint' : ''}.`;
  const withoutRing = stars > 0 && stage.parWithoutRing !== null ? sparedRing(game) : null;
  return { par: stage.par, stars, advice: stars < 3 ? advice : null, withoutRing };
}
