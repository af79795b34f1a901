// Starting a game from the editor. `back` is the game's button that returns to the editor.
import type { Quest } from '../../engine/quest.ts';
import { Game } from '../../game/game.ts';
import { CUSTOM } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import type { Offer } from '../../session/session.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { gameNameOf, removeOutdatedSaves } from '../../storage/drafts.ts';

export function watchSolution({ starter, playback }: App, quest: Quest, { seed, actions }: Verdict, back: Offer): void {
  const game = new Game({ id: CUSTOM, quest }, seed);
  for (const action of actions ?? []) game.act(action);
  starter.watch(game, 0, back);
  playback.play();
}

/** Unlike a play-test, this game is saved, and continues the next time. */
export async function playDraft({ starter, stores }: App, id: string, quest: Quest, back: Offer): Promise<void> {
  const loaded = { id: CUSTOM, quest };
  const droppedGame = removeOutdatedSaves(stores.device, id, quest);
  await starter.play(gameNameOf(id, quest), async () => loaded, { back, reworded: loaded });
  if (droppedGame) stores.warn('The quest’s map or rules have changed, so your game of its old version is gone.');
}
