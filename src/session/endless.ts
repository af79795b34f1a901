import type { Status } from '../engine/state.ts';
import type { Difficulty } from '../generator/generate.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { SaveSlot } from '../storage/saves.ts';

/** An endless quest stays until it is won or given up. */
export const ENDLESS_GOES_ON: readonly Status[] = ['playing', 'lost'];

/** Each difficulty has one saved game and one result. */
export function endlessName(difficulty: Difficulty): string {
  return `endless-${difficulty}`;
}

/** Null if the name is not that of an endless quest. */
export function endlessDifficultyOf(name: string | null): Difficulty | null {
  return (/^endless-(\w+)/.exec(name ?? '')?.[1] as Difficulty | undefined) ?? null;
}

export function hasEndlessQuest(store: LocalStore, difficulty: Difficulty): boolean {
  const { standing } = SaveSlot.for(store, endlessName(difficulty));
  return standing !== null && ENDLESS_GOES_ON.includes(standing.status);
}
