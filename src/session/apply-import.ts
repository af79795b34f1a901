import { readQuest } from '../quest/read.ts';
import { DRAFT_PREFIX, draftIdOf, isDraft } from '../storage/drafts.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { DRAFT_PACK_PREFIX, isNamedPack, isPackGame, PACK_PREFIX, PAR_PREFIX } from '../storage/packs.ts';
import type { Conflict } from '../storage/plan-import.ts';
import { RUN_KEY } from '../storage/runs.ts';
import { SAVE_PREFIX } from '../storage/saves.ts';
import type { App } from './app.ts';
import { generatedTitle, questTitles } from './game-names.ts';

export interface NamedConflict extends Conflict {
  readonly name: string;
  /** Whether to replace it unless the player says otherwise. Work is replaced only by newer work. */
  readonly replace: boolean;
}

const PREFERENCES: Readonly<Record<string, string>> = {
  settings: 'Settings',
  road: 'Your place on The Long Road',
  'seen-marks': 'Which tips you have seen',
  backup: 'The reminder to keep a backup',
};

/** The items that an import would replace, under the names that the player knows them by. */
export async function nameConflicts(store: LocalStore, conflicts: readonly Conflict[]): Promise<NamedConflict[]> {
  const titles = await questTitles(store);
  const draftTitle = (key: string): string =>
    readQuest(store.read(key, isDraft)?.text ?? '').layout.settings.title?.value || 'Untitled quest';
  const packName = (key: string): string => store.read(key, isNamedPack)?.name || 'Untitled pack';
  const gameTitle = (name: string): string =>
    titles.get(name) ?? (isPackGame(name) ? 'a quest that was in a pack' : generatedTitle(name));
  const nameOf = (key: string): string => {
    if (key.startsWith(DRAFT_PREFIX)) return `Your quest “${draftTitle(key)}”`;
    if (key.startsWith(PACK_PREFIX)) return `The pack “${packName(key)}”`;
    if (key.startsWith(DRAFT_PACK_PREFIX)) return `Your pack “${packName(key)}”`;
    if (key.startsWith(PAR_PREFIX)) return `The par of ${gameTitle(key.slice(PAR_PREFIX.length))}`;
    if (key === RUN_KEY) return 'Your run';
    if (!key.startsWith(SAVE_PREFIX)) return `The stored item “${key}”`;
    const name = key.slice(SAVE_PREFIX.length).replace(/\+*$/, '');
    const draft = draftIdOf(name);
    return `Your game of ${draft ? draftTitle(DRAFT_PREFIX + draft) : gameTitle(name)}`;
  };
  return conflicts.map(({ key, newer }) => {
    const preference = Object.hasOwn(PREFERENCES, key) && PREFERENCES[key];
    return { key, newer, name: preference || nameOf(key), replace: Boolean(preference) || newer === 'file' };
  });
}

export interface ImportOutcome {
  /** Whether the browser stored all of it. If not, it lasts only until the page is closed. */
  readonly stored: boolean;
  /** Whether the open game was closed, because the import replaced its save. */
  readonly closedGame: boolean;
}

/** Stores an imported file by calling `apply`, and brings the settings and the session up to date with it. */
export function applyImport({ settings, session }: App, apply: () => boolean): ImportOutcome {
  const stored = apply();
  settings.reload();
  const closedGame = session.activeGame?.slot?.stale === true;
  if (closedGame) session.open(null);
  // Any change makes the Title read its saves again.
  else if (!session.activeGame) session.tell({ text: '' });
  return { stored, closedGame };
}
