import { loadQuest } from '../quest/load.ts';
import type { App } from '../session/app.ts';
import { gameNameOf } from '../storage/drafts.ts';
import type { BundledGame } from './template.ts';

/** Continues the file's game, or begins it. Unlike a quest from a link, it is saved beyond this tab. */
export async function openGame(app: App, { text }: BundledGame): Promise<void> {
  const loaded = await loadQuest({ text });
  await app.starter.play(gameNameOf('bundle', loaded.quest), async () => loaded, { reworded: loaded });
}

/** A tab has a game of its own if another tab has played on from the saved one. A reload returns to that. */
export async function openFirstScreen(app: App, game: BundledGame): Promise<void> {
  if (!(await app.starter.resumeTab())) await openGame(app, game);
}
