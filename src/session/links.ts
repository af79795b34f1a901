// Opens what a link asks for: a record, a shared quest, a built-in quest or a daily.
import { loadQuest } from '../quest/load.ts';
import type { App } from './app.ts';
import { playLinkedDaily, type WithProgress } from './open-quest.ts';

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
  return isSharedHash(hashOf(link)) || ['quest', 'daily'].some((name) => queryOf(link).has(name));
}

/** Takes a link or a bare record. Rejects with the reason, having changed nothing. */
export async function openLink(app: App, link: string, withProgress: WithProgress): Promise<void> {
  const { session, starter } = app;
  const query = queryOf(isSharedHash(hashOf(link)) ? '' : link);
  const [id, date] = [query.get('quest'), query.get('daily')];
  if (id !== null)
    return starter.startInTab(await session.unlessSuperseded(loadQuest({ id })), query.get('seed') || undefined);
  // A link at the end of a sentence often arrives with the full stop.
  if (date !== null) return playLinkedDaily(app, date.replace(/\.$/, ''), withProgress);
  const { isQuestLink, readQuestLink, readRecord } = await session.unlessSuperseded(import('../game/record.ts'));
  if (isQuestLink(link)) starter.startInTab(await loadQuest({ text: readQuestLink(link) }));
  else starter.watch(await session.unlessSuperseded(readRecord(link)));
}
