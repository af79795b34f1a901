import type { Difficulty } from '../generator/generate.ts';

/** Each difficulty has one saved game and one result. */
export function endlessName(difficulty: Difficulty): string {
  return `endless-${difficulty}`;
}

/** Null if the name is not that of an endless quest. */
export function endlessDifficultyOf(name: string | null): Difficulty | null {
  return (/^endless-(\w+)/.exec(name ?? '')?.[1] as Difficulty | undefined) ?? null;
}
