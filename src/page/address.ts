// What the page's address asks for, and the save that belongs to it.
import type { App } from '../app/app.ts';
import { loadQuest } from '../quest/load.ts';
import { SaveSlot } from '../storage/saves.ts';
import { Shelf } from '../storage/shelf.ts';
import { visitDaily } from './journeys.ts';
import { explain, warn, warnOnce } from './notices.ts';

const tab = new Shelf(() => sessionStorage);
tab.onTrouble = (): void =>
  warnOnce(
    'Not saved: this browser’s storage is blocked or full, so a reload would lose this game. Share replay, in the menu, keeps it as a link.',
  );

/** By address, since the frames of one tab share its storage. A link's first letters hold its checksum. */
export function tabSlot(): SaveSlot {
  return new SaveSlot(tab, `game:${location.pathname}${location.search}${location.hash.slice(0, 24)}`);
}

/** Opens a record or a shared quest. Rejects with the reason, having changed nothing. */
export async function openShared({ outings }: App, link: string): Promise<void> {
  const { isQuestLink, readQuestLink, readRecord } = await import('../game/record.ts');
  if (isQuestLink(link)) outings.visit(await loadQuest({ text: readQuestLink(link) }));
  else outings.watch(await readRecord(link));
}

const isShared = (): boolean => /^#(%\w\w|\W)*r(f|$)/.test(location.hash);

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A phone reloads a tab that it had put away, and says so only here.
  return navigation?.type === 'reload' || ('wasDiscarded' in document && document.wasDiscarded === true);
}

async function openAsked(app: App): Promise<void> {
  if (wasReloaded() && (await app.outings.resumeTab())) return;
  const query = new URLSearchParams(location.search);
  const [id, date] = [query.get('quest'), query.get('daily')];
  if (isShared()) await openShared(app, location.hash);
  else if (id !== null) app.outings.visit(await loadQuest({ id }), query.get('seed') || undefined);
  else if (date !== null) await visitDaily(app, date);
}

/** Opens what the address names, or else the Title, and from then on keeps the two in step. */
export async function followAddress(app: App): Promise<void> {
  const { adventure } = app;
  await openAsked(app).catch((error: unknown) => (error as Error).name === 'AbortError' || warn(explain(error)));
  if (!adventure.outing) adventure.open(null);
  window.addEventListener('hashchange', ({ oldURL }) => {
    if (!isShared()) return;
    openShared(app, location.hash).catch((error: unknown) => {
      // The game in progress is kept under the address that it had.
      history.replaceState(null, '', oldURL);
      warn(explain(error));
    });
  });
  adventure.subscribe(({ type }) => {
    const { outing } = adventure;
    const left = type === 'opened' && (!outing || outing.slot?.key.startsWith('save:'));
    if (!left) return;
    // Or a reload would bring back the game that was left.
    history.replaceState(null, '', location.pathname);
    tabSlot().clear();
  });
}
