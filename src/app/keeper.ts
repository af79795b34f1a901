import { addResult } from '../storage/results.ts';
import type { SaveSlot } from '../storage/saves.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Adventure } from './adventure.ts';

/** Where things are kept, and who hears when that goes wrong. */
export interface Storehouse {
  readonly device: Shelf;
  /** The save that belongs to this tab and its address. */
  tabSlot(): SaveSlot;
  warn(message: string): void;
}

/** Saves after every change, and counts each win and loss. */
export function keep(adventure: Adventure, { device, tabSlot, warn }: Storehouse): void {
  adventure.subscribe((change) => {
    const { outing, game, tidings } = adventure;
    if (!outing || !game) return;
    // A tab has one game: the one that was opened last.
    const claims = change.type === 'opened' && outing.slot?.inTab;
    if (!claims && change.type !== 'turn' && change.type !== 'jumped' && !tidings.hint) return;
    if (claims) outing.slot = tabSlot();
    else if (outing.slot?.stale && !outing.slot.inTab) {
      outing.slot = tabSlot();
      warn(
        'This quest has moved on in another tab, and that game is the saved one. This one is kept in this tab only.',
      );
    }
    outing.slot?.write(outing);
    const decided = change.type === 'turn' && change.fresh && ['won', 'lost'].includes(game.state.status);
    if (decided && outing.name) addResult(device, outing.name, game);
  });
}
