// Tells the player whenever their work is at risk, and offers the way to keep it.
import type { App } from '../session/app.ts';
import { BackupReminder, noteBackup } from '../session/backup-reminder.ts';
import { unsavedWork } from '../session/stores.ts';
import { HAS_LINKS } from './browser/has-links.ts';
import { shareReplay } from './browser/share.ts';
import { exportBackup } from './dialogs/backup.ts';
import { button, byId, fill, h } from './kit/dom.ts';
import { mode } from './kit/mode.ts';
import { clearBanner, hasBanner, runOrWarn, toast, warn } from './kit/notices.ts';

/** Room that is made in this tab, by other code or by the browser's own tools, comes with no event. */
const RETRY_MS = 3000;

/** The mark stays, on every screen and in every dialog, for as long as anything is unsaved. */
export function showUnsavedWork(app: App): void {
  const { stores, session } = app;
  const retry = (): void => {
    stores.device.retry();
    stores.tab.retry();
  };
  const askBeforeClosing = (event: Event): void => {
    retry();
    if (unsavedWork(stores)) event.preventDefault();
  };
  let watching: AbortController | null = null;

  const refresh = (): void => {
    const unsaved = unsavedWork(stores);
    if (!unsaved && watching) toast('Everything is saved again.');
    watching?.abort();
    watching = unsaved && new AbortController();
    if (!unsaved || !watching) {
      fill(byId('unsaved'));
      return;
    }
    const keep = unsaved.onlyTabGame
      ? HAS_LINKS && button('Keep as a link', () => runOrWarn(shareReplay(session)))
      : button('Keep in a file', () => exportBackup(stores.device));
    fill(byId('unsaved'), h('p', {}, h('b', {}, 'Not saved:'), ` ${unsaved.reason}.`), keep);
    const { signal } = watching;
    // Only while it is needed, since this listener keeps a page out of some browsers' Back cache.
    window.addEventListener('beforeunload', askBeforeClosing, { signal });
    window.addEventListener('storage', retry, { signal });
    const timer = setInterval(retry, RETRY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  };
  stores.device.subscribe(refresh);
  stores.tab.subscribe(refresh);
}

/** On the Title, offers a backup if there is much to lose and the browser will not promise to keep it. */
export function offerBackups(app: App): void {
  const { session, stores } = app;
  const reminder = new BackupReminder(stores.device, navigator.storage);
  const run = (): void => {
    clearBanner();
    exportBackup(stores.device);
  };
  session.subscribe(async ({ type }) => {
    if (type !== 'opened' || !(await reminder.isDue()) || mode() !== 'title' || hasBanner()) return;
    noteBackup(stores.device);
    warn('This browser may one day clear your stars and quests.', { label: 'Save a backup', run });
  });
}
