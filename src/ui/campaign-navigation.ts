import type { App } from '../session/app.ts';
import { isScoredStage } from '../session/ending-summary.ts';
import { introduceStagesWith, playStageAfter } from '../session/open-quest.ts';
import { runOrWarn } from './kit/notices.ts';

export async function openCampaignMap(app: App): Promise<void> {
  const { showCampaignMap } = await app.session.unlessSuperseded(import('./campaign-map/campaign-map.ts'));
  await showCampaignMap(app);
}

/** Plays the stage after `id`, or shows the campaign map if there is none. */
export async function goPastStage(app: App, id: string): Promise<void> {
  if (!(await playStageAfter(app, id))) await openCampaignMap(app);
}

/** Has the chapters' cards and the ending shown when they are due. `settled` waits for the scenes' animations. */
export function wireStory(app: App, settled: () => Promise<void>): void {
  const { session } = app;
  // A stage opens even if its card cannot be fetched.
  introduceStagesWith(() =>
    import('./story/chapter-card.ts').then(
      ({ showCardIfDue }) => showCardIfDue,
      () => null,
    ),
  );
  session.subscribe((change) => {
    const { activeGame, game } = session;
    const isFreshWin = change.type === 'turn' && change.fresh && game?.state.status === 'won';
    if (!isFreshWin || !activeGame || !isScoredStage(activeGame)) return;
    const { position } = game;
    const stillWon = (): Promise<boolean> => settled().then(() => session.game?.position === position);
    runOrWarn(import('./story/after-win.ts').then(({ followWin }) => followWin(app, game.id, stillWon)));
  });
}
