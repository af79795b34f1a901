// The player's progress in the campaign. Loaded on demand, with the stages.
import { FINALE, MAIN_PATH, STAGES, type Stage } from '../quest/campaign.ts';
import { KEEP_OURS, type LocalStore } from '../storage/local-store.ts';
import { resultOf, starsOf } from '../storage/results.ts';

/** Worked out from the results each time, so that they are stored only once. */
export function starsWon(store: LocalStore, stage: Stage): number {
  return starsOf(resultOf(store, stage.id), stage);
}

/** Null for a stage that offers no such mark. */
export function wonWithoutRing(store: LocalStore, stage: Stage): boolean | null {
  return stage.parWithoutRing === null ? null : resultOf(store, stage.id).withoutRing === true;
}

const LAST_OPENED_KEY = 'road';
/** The stages whose ids are numbers, in that order, which was once the whole campaign. */
const NUMBERED = STAGES.filter(({ id }) => /\d$/.test(id)).sort((a, b) => (a.id < b.id ? -1 : 1));

interface LastOpened {
  readonly stage: string;
  /** Missing if it was stored when the campaign had no side paths. */
  readonly sidePaths?: true;
}

function isLastOpened(item: Record<string, unknown>): item is Record<string, unknown> & LastOpened {
  return typeof item.stage === 'string';
}

export function rememberStage(store: LocalStore, stage: string): void {
  store.write<LastOpened>(LAST_OPENED_KEY, { stage, sidePaths: true }, isLastOpened, KEEP_OURS);
}

function following(stages: readonly Stage[], id: string): Stage[] {
  return stages.slice(stages.findIndex((stage) => stage.id === id) + 1);
}

/**
 * The stage to continue with: the one that was last opened, or if that is won the next on the main path that is not.
 * A player who stopped when the stages ran in the order of their numbers goes on in that order, and so is not sent back.
 */
export function currentStage(store: LocalStore): Stage {
  const last = store.read(LAST_OPENED_KEY, isLastOpened);
  const opened = STAGES.filter(({ id }) => id === last?.stage);
  const byNumber = last && !last.sidePaths ? following(NUMBERED, last.stage) : [];
  const ahead = following(STAGES, last?.stage ?? '').filter(({ number }) => number !== null);
  return [...opened, ...byNumber, ...ahead, ...MAIN_PATH].find((stage) => starsWon(store, stage) === 0) ?? FINALE;
}

/** The next along the same path. The end of a side path leads back to the main one. */
export function stageAfter(id: string): Stage | undefined {
  const onSidePath = !MAIN_PATH.some((stage) => stage.id === id);
  return following(STAGES, id).find(({ number, parent }) => number !== null || (onSidePath && parent === id));
}
