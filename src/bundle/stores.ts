import type { Stores } from '../session/stores.ts';
import { LocalStore } from '../storage/local-store.ts';
import { SaveSlot } from '../storage/saves.ts';
import { warn } from '../ui/kit/notices.ts';

/**
 * All the files on a disk, or all the games on a host, may share one storage. So a game's keys hold its title, which
 * outlasts a new version and a move to another folder. Under one title, a quest is known by its rules and maps.
 */
export function bundleStores(title: string): Stores {
  const prefix = `ring-and-fountain-game:${encodeURIComponent(title)}:`;
  const tab = new LocalStore(() => sessionStorage, prefix);
  return {
    device: new LocalStore(() => localStorage, prefix),
    tab,
    tabSlot: () => new SaveSlot(tab, `game:${location.pathname}`),
    leftSlot: () => new SaveSlot(tab, `left:${location.pathname}`),
    warn,
  };
}
