// The browser's history has an entry for each thing that is open, a screen or a dialog, so that Back closes the top one.
// Closing one in any other way leaves its entry for the next to use: going back by script would race with a navigation.
import { isObject } from '../../game/attempt.ts';
import { EMBEDDED } from './frame.ts';

export interface Entry {
  /** How many entries lie between this one and the first at its address. */
  readonly depth: number;
  /** The id of the quest in the editor, while that is open or lies under a game. */
  readonly draft?: string;
}

/** Null for an entry that the game has not seen: a link that is newly opened. */
export function currentEntry(): Entry | null {
  const { state } = history;
  if (state === null) return null;
  return isObject(state) && typeof state.depth === 'number' ? (state as unknown as Entry) : { depth: 0 };
}

let draft: string | undefined;
let lastDepth = 0;
let paused = false;
let openCount: () => number = () => 0;

function addEntry(depth: number, url?: string): void {
  // A frame's entries would be the host's too, and take over its Back button.
  history[EMBEDDED ? 'replaceState' : 'pushState']({ depth, draft } satisfies Entry, '', url);
}

/** To be called when something has opened or closed. */
export function updateEntries(): void {
  if (paused) return;
  const entry = currentEntry();
  const depth = entry?.depth ?? 0;
  if (!entry || entry.draft !== draft) history.replaceState({ depth, draft } satisfies Entry, '');
  for (let next = depth + 1; next <= openCount(); next++) addEntry(next);
  lastDepth = Math.max(depth, openCount());
}

/** Whether the player has come to an entry by going back. */
export function isBehind({ depth }: Entry): boolean {
  return depth < lastDepth;
}

/** Runs `close`, which may close several things, and looks at what is left open only when it has finished. */
export function withoutNewEntries(close: () => void): void {
  paused = true;
  close();
  paused = false;
  updateEntries();
}

/** `count` says how many things are open over what the address itself shows. */
export function keepEntriesFor(count: () => number): void {
  openCount = count;
}

/** Moves to the page's plain address. Back returns to the link's. */
export function leaveLink(): void {
  addEntry(0, location.pathname);
}

/** Notes which quest the editor has open, for a reload, or with undefined that the editor has been left. */
export function rememberDraft(id: string | undefined): void {
  draft = id;
  updateEntries();
}
