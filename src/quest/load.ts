import type { Quest } from '../engine/quest.ts';
import type { Stage } from './campaign.ts';
import { type BuiltIn, CLASSICS } from './classics.ts';
import { InputError } from './input-error.ts';
import { mustRead } from './read.ts';
import { writeQuest } from './write.ts';

export const CUSTOM = 'custom';

export interface LoadedQuest {
  /** The built-in id, or `custom`. */
  readonly id: string;
  readonly quest: Quest;
}

/** How a record or a save refers to its quest: a built-in one by id, any other in full. */
export type QuestRef = { readonly id: string } | { readonly text: string };

/** Every built-in quest, in playing order. The page fetches the campaign only when it is asked for. */
export async function builtIns(): Promise<readonly (BuiltIn | Stage)[]> {
  return [...CLASSICS, ...(await import('./campaign.ts')).STAGES];
}

export async function findBuiltIn(id: string): Promise<BuiltIn | undefined> {
  const matches = (builtIn: BuiltIn): boolean => builtIn.id === id;
  return CLASSICS.find(matches) ?? (await builtIns()).find(matches);
}

/** Rejects with an InputError for an unknown id or an unreadable text. */
export async function loadQuest(ref: QuestRef): Promise<LoadedQuest> {
  if ('text' in ref) return { id: CUSTOM, quest: mustRead(ref.text) };
  return loadBuiltIn(ref.id, await findBuiltIn(ref.id));
}

/** `builtIn` is what was found under the id, if anything. */
export function loadBuiltIn(id: string, builtIn: BuiltIn | undefined): LoadedQuest {
  if (builtIn) return { id, quest: mustRead(builtIn.text) };
  const classics = CLASSICS.map((classic) => classic.id).join(', ');
  throw new InputError(`Unknown quest "${id.slice(0, 60)}". Try ${classics}, or a stage such as road-01.`);
}

/** An id or a quest's text. A one-row quest can be a single word, such as `HD`, but never one in lower case with no `@`. */
export function refTo(quest: string): QuestRef {
  return /^[a-z][a-z0-9_-]*$/.test(quest) ? { id: quest } : { text: quest };
}

export function isStage(id: string): boolean {
  return id.startsWith('road-');
}

export function refOf({ id, quest }: LoadedQuest): QuestRef {
  return id === CUSTOM ? { text: writeQuest(quest) } : { id };
}
