// Opens what a link asks for: a record, a shared quest or pack, a built-in quest, a daily or a run.
import { loadQuest } from '../quest/load.ts';
import { isPack } from '../quest/pack-heading.ts';
import { readQuest } from '../quest/read.ts';
import type { App } from './app.ts';
import { playDaily } from './open-quest.ts';
import { loadGame } from './progress.ts';

/** Whether an address's `#` part holds a record or a quest, even one that was cut short or quoted. */
export function isSharedHash(hash: string): boolean {
  return /^#(%\w\w|\W)*r(f|$)/.test(hash);
}

// Links are also pasted by hand, so these two take text that `new URL` would refuse.
function hashOf(link: string): string {
  return link.replace(/^[^#]*/, '');
}

function queryOf(link: string): URLSearchParams {
  return new URLSearchParams(/^[^#?]*\?([^#\s]*)/.exec(link)?.[1]);
}

export function asksForGame(link: string): boolean {
  return isSharedHash(hashOf(link)) || ['quest', 'daily', 'run', 'pack'].some((name) => queryOf(link).has(name));
}

/**
 * Takes a link or a bare record, and this page's address if the link is not that. Rejects with the reason, having
 * changed nothing.
 */
export async function openLink(app: App, link: string, page: string = link): Promise<void> {
  const { session, starter, withProgress } = app;
  const query = queryOf(isSharedHash(hashOf(link)) ? '' : link);
  const [id, date, run] = [query.get('quest'), query.get('daily'), query.get('run')];
  if (id !== null)
    return starter.startInTab(await session.unlessSuperseded(loadQuest({ id })), query.get('seed') || undefined);
  // A link at the end of a sentence often arrives with the full stop.
  if (date !== null) return playDaily(app, date.replace(/\.$/, ''));
  if (run !== null)
    return (await session.unlessSuperseded(import('./run.ts'))).playSharedRun(app, run.replace(/\.$/, ''));
  const path = query.get('pack');
  if (path !== null) {
    const { fetchPackText } = await session.unlessSuperseded(import('./pack-fetch.ts'));
    return openQuestText(app, await session.unlessSuperseded(fetchPackText(path, link.trim(), page)));
  }
  const { isQuestLink, readQuestLink, readRecord } = await session.unlessSuperseded(import('../game/record.ts'));
  if (!isQuestLink(link)) {
    const game = loadGame(withProgress, (onProgress) => readRecord(link, onProgress));
    return starter.watch(await session.unlessSuperseded(game));
  }
  await openQuestText(app, readQuestLink(link));
}

/** Opens the text of a quest file or a pack that someone has shared. */
export async function openQuestText(app: App, text: string): Promise<void> {
  const { session, starter, stores } = app;
  if (isPack(text)) return (await session.unlessSuperseded(import('./pack-play.ts'))).openPack(app, text);
  starter.startInTab(await loadQuest({ text }));
  const notes = readQuest(text).problems.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
  if (notes.length > 0) stores.warn(['How this quest’s text was read:', ...notes].join('\n'));
}
