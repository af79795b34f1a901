import { loadQuest } from '../quest/load.ts';
import { isPack } from '../quest/pack-heading.ts';
import type { App } from '../session/app.ts';
import { openQuestText } from '../session/links.ts';
import { gameNameOf } from '../storage/drafts.ts';
import type { BundledGame } from './template.ts';

/** Shows a pack's stages, or plays the one quest. Unlike a quest from a link, that is saved beyond this tab. */
export async function openGame(app: App, { text }: BundledGame): Promise<void> {
  if (isPack(text)) return openQuestText(app, text);
  const loaded = await loadQuest({ text });
  await app.starter.play(gameNameOf('bundle', loaded.quest), async () => loaded, { reworded: loaded });
}

/** A tab has a game of its own if another tab has played on from the saved one. A reload returns to that. */
export async function openFirstScreen(app: App, game: BundledGame): Promise<void> {
  if (!(await app.starter.resumeTab())) await openGame(app, game);
}
