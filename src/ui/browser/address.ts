// Keeps the page's address, its Back button and the game that belongs to its tab in step.

import type { App } from '../../session/app.ts';
import { asksForGame, isSharedHash, openLink } from '../../session/links.ts';
import type { ActiveGame } from '../../session/session.ts';
import { LocalStore } from '../../storage/local-store.ts';
import { SaveSlot } from '../../storage/saves.ts';
import { wasCancelled } from '../../worker/client.ts';
import { withGeneratingDialog } from '../dialogs/generating.ts';
import { clearBanner, explain, warn, warnOnce } from '../kit/notices.ts';

const tabStore = new LocalStore(() => sessionStorage);
tabStore.onTrouble = (): void =>
  warnOnce(
    'Not saved: this browser’s storage is blocked or full, so a reload would lose this game. Share replay, in the menu, keeps it as a link.',
  );

/** The key holds the address, since a tab's frames share its storage. A shared link's start includes its checksum. */
export function tabSlot(): SaveSlot {
  const { pathname, search, hash } = location;
  return new SaveSlot(tabStore, `game:${pathname}${search}${isSharedHash(hash) ? hash.slice(0, 24) : ''}`);
}

function isReloadOrBack(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A phone reloads a tab that it had put away, and says so only here.
  const discarded = 'wasDiscarded' in document && document.wasDiscarded === true;
  return discarded || navigation?.type === 'reload' || navigation?.type === 'back_forward';
}

/** Adds one entry to the browser's history, so that Back leads to the Title before it leaves the site. */
export function leaveTitle(): void {
  if (history.state !== 'away' && !asksForGame(location.href)) history.pushState('away', '');
}

/** Opens what the address names, or else the Title. */
export async function followAddress(app: App): Promise<void> {
  const { session, starter } = app;
  let gameAddress = location.href;
  let shown: ActiveGame | null = null;

  const openAddress = async (mayResume: boolean): Promise<void> => {
    if (mayResume && (await starter.resumeTab())) return;
    if (asksForGame(location.href)) await openLink(app, location.href, withGeneratingDialog);
  };
  const showError = (error: unknown): void => {
    if (!wasCancelled(error)) warn(explain(error));
  };

  session.subscribe(({ type }) => {
    if (type !== 'opened') return;
    const [left, { activeGame }] = [shown, session];
    shown = activeGame;
    if (!activeGame || (activeGame.slot && !activeGame.slot.inTab)) {
      // Otherwise a reload would bring back the game that was left. Back still does.
      if (asksForGame(location.href)) history.pushState('away', '', location.pathname);
      tabSlot().clear();
    }
    if (activeGame) leaveTitle();
    else if (left?.slot?.inTab && left.history.canUndo && left.history.game.state.status === 'playing') {
      const run = (): void => {
        clearBanner();
        session.open({ ...left, slot: tabSlot() });
      };
      warn('The game that you left is not among the saved ones.', { label: 'Back to it', run });
    }
    // Marks the entry as visited, which tells Back and Forward from a link that is newly opened.
    if (history.state === null) history.replaceState('seen', '');
    gameAddress = location.href;
  });

  window.addEventListener('popstate', ({ state }) => {
    if (state === null && !isSharedHash(location.hash)) return;
    clearBanner();
    if (!asksForGame(location.href)) session.open(null);
    else {
      openAddress(state !== null).catch((error: unknown) => {
        // The game in progress is kept under the address that it had.
        history.replaceState('seen', '', gameAddress);
        showError(error);
      });
    }
  });

  await openAddress(isReloadOrBack()).catch(showError);
  if (!session.activeGame) session.open(null);
}
