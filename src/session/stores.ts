import type { LocalStore, Trouble } from '../storage/local-store.ts';
import type { SaveSlot } from '../storage/saves.ts';

/** Where a session saves, and how it warns the player when saving or loading goes wrong. */
export interface Stores {
  /** Shared by every tab of this browser. */
  readonly device: LocalStore;
  /** Lasts as long as this tab. */
  readonly tab: LocalStore;
  /** The save that belongs to this tab and its address. */
  tabSlot(): SaveSlot;
  /** Where that save is set aside when the player leaves it unfinished. */
  leftSlot(): SaveSlot;
  warn(message: string): void;
}

const TROUBLES: Readonly<Record<Trouble, string>> = {
  full: 'this browser’s storage is full',
  blocked: 'this browser’s storage is blocked',
  taken: 'the stored copy is damaged or newer, and is kept untouched',
};

export interface Unsaved {
  readonly reason: string;
  /** True if all that is unsaved is this tab's own game, which an export does not hold. */
  readonly onlyTabGame: boolean;
}

/** The one answer to "is everything saved?". Null means yes. */
export function unsavedWork({ device, tab }: Stores): Unsaved | null {
  const trouble = device.trouble ?? tab.trouble;
  return trouble && { reason: TROUBLES[trouble], onlyTabGame: device.trouble === null };
}
