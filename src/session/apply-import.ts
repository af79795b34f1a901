import type { Import } from '../storage/backup.ts';
import type { App } from './app.ts';

export interface ImportOutcome {
  /** Whether the browser stored all of it. If not, it lasts only until the page is closed. */
  readonly stored: boolean;
  /** Whether the open game was closed, because the import replaced its save. */
  readonly closedGame: boolean;
}

/** Stores an imported file, and brings the settings and the session up to date with it. */
export function applyImport({ settings, session }: App, plan: Import): ImportOutcome {
  const stored = plan.apply();
  settings.reload();
  const closedGame = session.activeGame?.slot?.stale === true;
  if (closedGame) session.open(null);
  // Any change makes the Title read its saves again.
  else if (!session.activeGame) session.tell({ text: '' });
  return { stored, closedGame };
}
