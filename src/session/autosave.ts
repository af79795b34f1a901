import type { LocalStore } from '../storage/local-store.ts';
import { addResult } from '../storage/results.ts';
import type { SaveSlot } from '../storage/saves.ts';
import type { Session } from './session.ts';

/** Where a session saves, and how it warns the player when saving or loading goes wrong. */
export interface Stores {
  /** Shared by every tab of this browser. */
  readonly device: LocalStore;
  /** The save that belongs to this tab and its address. */
  tabSlot(): SaveSlot;
  warn(message: string): void;
}

/** Saves after every change, and counts each win and loss. */
export function startAutosave(session: Session, { device, tabSlot, warn }: Stores): void {
  session.subscribe((change) => {
    const { activeGame, game, message } = session;
    if (!activeGame || !game) return;
    // A tab has one game: the one that was opened last.
    const openedInTab = change.type === 'opened' && activeGame.slot?.inTab;
    // A hint is saved too, since it makes the game assisted.
    if (!openedInTab && change.type !== 'turn' && change.type !== 'jumped' && !message.hint) return;
    if (openedInTab) activeGame.slot = tabSlot();
    else if (activeGame.slot?.stale && !activeGame.slot.inTab) {
      activeGame.slot = tabSlot();
      warn(
        'This quest has moved on in another tab, and that game is the saved one. This one is kept in this tab only.',
      );
    }
    activeGame.slot?.write(activeGame);
    const justEnded = change.type === 'turn' && change.fresh && ['won', 'lost'].includes(game.state.status);
    if (justEnded && activeGame.name) addResult(device, activeGame.name, game);
  });
}
