import { addResult } from '../storage/results.ts';
import { resultNameOf } from './game-names.ts';
import type { Session } from './session.ts';
import type { Stores } from './stores.ts';

/** Saves after every change, and counts each win and loss. */
export function startAutosave(session: Session, { device, tabSlot, warn }: Stores): void {
  let savedAssists = 0;
  session.subscribe((change) => {
    const { activeGame, game } = session;
    if (!activeGame || !game) return;
    if (change.type === 'turn' && activeGame.run?.save() === false) {
      warn('This run has moved on in another tab, so it goes on from there.');
      activeGame.run.next().catch(() => session.open(null));
    }
    // A tab has one game: the one that was opened last.
    const openedInTab = change.type === 'opened' && activeGame.slot?.inTab;
    // A hint changes the game too, by making it assisted.
    const helped = change.type === 'told' && game.assists.size !== savedAssists;
    savedAssists = game.assists.size;
    if (!openedInTab && change.type !== 'turn' && change.type !== 'jumped' && !helped) return;
    if (openedInTab) activeGame.slot = tabSlot();
    else if (activeGame.slot?.stale && !activeGame.slot.inTab) {
      activeGame.slot.dropUnsaved();
      activeGame.slot = tabSlot();
      warn(
        'This quest has moved on in another tab, and that game is the saved one. This one is kept in this tab only.',
      );
    }
    activeGame.slot?.write(activeGame);
    const justEnded = change.type === 'turn' && change.fresh && ['won', 'lost'].includes(game.state.status);
    const name = resultNameOf(activeGame);
    if (justEnded && name) addResult(device, name, game);
  });
}
