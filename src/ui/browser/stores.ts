// The browser's two kinds of storage, as the session wants them.
import type { Stores } from '../../session/stores.ts';
import { LocalStore } from '../../storage/local-store.ts';
import { SaveSlot } from '../../storage/saves.ts';
import { warn } from '../kit/notices.ts';
import { addressKey } from './address.ts';

export function browserStores(): Stores {
  const tab = new LocalStore(() => sessionStorage);
  return {
    device: new LocalStore(() => localStorage),
    tab,
    // The keys hold the address, since a tab's frames share its storage.
    tabSlot: () => new SaveSlot(tab, `game:${addressKey()}`),
    leftSlot: () => new SaveSlot(tab, `left:${location.pathname}`),
    warn,
  };
}
