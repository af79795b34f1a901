// Opening what a link asks for: a record, a shared quest, a built-in one or a daily.

import { loadQuest } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { visitDaily } from '../start-quest.ts';

export function isShared(hash: string): boolean {
  return /^#(%\w\w|\W)*r(f|$)/.test(hash);
}

function queryOf(link: string): URLSearchParams {
  return new URLSearchParams(/^[^#?]*\?([^#\s]*)/.exec(link)?.[1]);
}

export function asksForGame({ href, hash }: Location | URL): boolean {
  return isShared(hash) || ['quest', 'daily'].some((name) => queryOf(href).has(name));
}

/** Takes a link or a bare record. Rejects with the reason, having changed nothing. */
export async function openLink(app: App, link: string): Promise<void> {
  const { session, starter } = app;
  const query = queryOf(isShared(link.replace(/^[^#]*/, '')) ? '' : link);
  const [id, date] = [query.get('quest'), query.get('daily')];
  if (id !== null)
    return starter.startInTab(await session.unlessSuperseded(loadQuest({ id })), query.get('seed') || undefined);
  if (date !== null) return visitDaily(app, date.replace(/\.$/, ''));
  const { isQuestLink, readQuestLink, readRecord } = await session.unlessSuperseded(import('../../game/record.ts'));
  if (isQuestLink(link)) starter.startInTab(await loadQuest({ text: readQuestLink(link) }));
  else starter.watch(await session.unlessSuperseded(readRecord(link)));
}
