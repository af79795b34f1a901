// Keeps the page's address, its Back button and the game that belongs to its tab in step.
import type { App } from '../../session/app.ts';
import { asksForGame, isSharedHash, openLink } from '../../session/links.ts';
import type { Offer } from '../../session/session.ts';
import { wasCancelled } from '../../worker/client.ts';
import { dialogCount, onDialogsChange, topDialog } from '../kit/dialog.ts';
import { mode } from '../kit/mode.ts';
import { clearBanner, explain, warn } from '../kit/notices.ts';
import { EMBEDDED } from './frame.ts';
import {
  currentEntry,
  isBehind,
  keepEntriesFor,
  leaveLink,
  rememberDraft,
  updateEntries,
  withoutNewEntries,
} from './history-entries.ts';

/** The part of the address that says what to open. A shared link's start includes its checksum. */
export function addressKey(): string {
  const { pathname, search, hash } = location;
  return `${pathname}${search}${isSharedHash(hash) ? hash.slice(0, 24) : ''}`;
}

function isReturnVisit(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A phone reloads a tab that it had put away, and says so only here.
  const discarded = 'wasDiscarded' in document && document.wasDiscarded === true;
  // A frame cannot tell when its host is reloaded.
  return EMBEDDED || discarded || navigation?.type === 'reload' || navigation?.type === 'back_forward';
}

function showError(error: unknown): void {
  if (!wasCancelled(error)) warn(explain(error));
}

export class Address {
  readonly #app: App;
  /** Where the page last was, to tell what a move through the history means. */
  #last = { href: location.href, key: addressKey() };
  /** The ways back from the open game, the outermost first. */
  #backs: Offer[] = [];
  /** True while what the address names is being opened. */
  #opening = false;
  /** The id of the pack that the address names. The address stays while that pack is played, for a reload to find it. */
  #linkedPack: string | undefined;

  constructor(app: App) {
    this.#app = app;
    keepEntriesFor(() => this.#openCount());
    app.session.subscribe(({ type }) => type === 'opened' && this.#onOpened());
    onDialogsChange(() => this.#opening || updateEntries());
    window.addEventListener('popstate', () => this.#onHistoryMove());
  }

  /** Opens what the address names, or what was open before a reload, or else the Title. */
  async open(openEditor: (draft: string) => Promise<void>): Promise<void> {
    const { session } = this.#app;
    const draft = isReturnVisit() ? currentEntry()?.draft : undefined;
    if (draft === undefined) await this.#openGame(isReturnVisit()).catch(showError);
    if (!session.activeGame && !session.stageList) session.open(null);
    if (draft !== undefined) await openEditor(draft).catch(showError);
  }

  async #openGame(mayResume: boolean): Promise<void> {
    this.#opening = true;
    try {
      if (mayResume && (await this.#app.starter.resumeTab())) return;
      if (asksForGame(location.href)) await openLink(this.#app, location.href);
    } finally {
      this.#opening = false;
    }
  }

  #screenCount(): number {
    if (!this.#app.session.activeGame) return mode() === 'editor' ? 1 : 0;
    return this.#backs.length + (asksForGame(location.href) && !this.#app.session.activeGame.pack ? 0 : 1);
  }

  #openCount(): number {
    return this.#screenCount() + dialogCount();
  }

  #onOpened(): void {
    const { session, starter, stores } = this.#app;
    const { back, slot } = session.activeGame ?? {};
    const known = back ? this.#backs.indexOf(back) : -1;
    this.#backs = back ? [...this.#backs.slice(0, known < 0 ? undefined : known), back] : [];
    const savedElsewhere = slot && !slot.inTab && !this.#opening;
    const pack = (session.stageList ?? session.activeGame?.pack)?.id;
    if (this.#opening) this.#linkedPack = pack;
    if (!session.activeGame || savedElsewhere) {
      starter.setTabGameAside();
      // Otherwise a reload would bring back the game that was left. Back still does.
      if (asksForGame(location.href) && (!pack || pack !== this.#linkedPack)) leaveLink();
      stores.tabSlot().clear();
    }
    if (back) updateEntries();
    else rememberDraft(undefined);
    this.#last = { href: location.href, key: addressKey() };
  }

  #onHistoryMove(): void {
    const entry = currentEntry();
    const isNewLink = !entry && isSharedHash(location.hash);
    if (isNewLink || addressKey() !== this.#last.key) this.#onAddressChange(!isNewLink);
    else if (entry && isBehind(entry)) this.#goBack(entry.depth);
    else updateEntries();
  }

  #onAddressChange(mayResume: boolean): void {
    clearBanner();
    if (!asksForGame(location.href)) {
      this.#app.session.open(null);
      return;
    }
    const { href } = this.#last;
    this.#openGame(mayResume).catch((error: unknown) => {
      // The game in progress is kept under the address that it had.
      history.replaceState({ depth: 0 }, '', href);
      showError(error);
    });
  }

  /** Closes the top thing, and as many more as a jump through the history has passed. */
  #goBack(depth: number): void {
    const { session } = this.#app;
    const toClose = Math.min(this.#openCount(), Math.max(1, this.#openCount() - depth));
    // The entry that was left belonged to something that is closed already.
    if (toClose === 0) history.back();
    withoutNewEntries(() => {
      for (let closed = 0; closed < toClose; closed++) {
        if (topDialog()) topDialog()?.close();
        else if (session.activeGame?.back) session.activeGame.back.run();
        else session.open(null);
      }
    });
  }
}
