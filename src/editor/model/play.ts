// Starting a game from the editor. `back` is the game's button that returns to the editor.
import type { Quest } from '../../engine/quest.ts';
import { Game } from '../../game/game.ts';
import { CUSTOM } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import type { Offer } from '../../session/session.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { gameNameOf } from '../../storage/drafts.ts';

export function watchSolution({ starter, playback }: App, quest: Quest, { seed, actions }: Verdict, back: Offer): void {
  const game = new Game({ id: CUSTOM, quest }, seed);
  for (const action of actions ?? []) game.act(action);
  starter.watch(game, 0, back);
  playback.play();
}

/** Unlike a play-test, this game is saved, and continues the next time. */
export function playDraft({ starter }: App, id: string, quest: Quest, back: Offer): Promise<void> {
  return starter.play(gameNameOf(id, quest), async () => ({ id: CUSTOM, quest }), { back });
}
