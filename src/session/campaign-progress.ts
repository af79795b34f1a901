// The player's progress in the campaign. Loaded on demand, with the stages.
import { STAGES, type Stage } from '../quest/campaign.ts';
import { starsFor } from '../quest/stars.ts';
import { KEEP_OURS, type LocalStore } from '../storage/local-store.ts';
import { bestTurns, resultOf } from '../storage/results.ts';

/** Worked out from the results each time, so that they are stored only once. */
export function starsWon(store: LocalStore, stage: Stage): number {
  const result = resultOf(store, stage.id);
  const best = bestTurns(result);
  if (best === null) return 0;
  return Math.max(starsFor(stage, best, true), result.unhinted === null ? 0 : starsFor(stage, result.unhinted, false));
}

const LAST_OPENED_KEY = 'road';

function isLastOpened(item: Record<string, unknown>): item is Record<string, unknown> & { stage: string } {
  return typeof item.stage === 'string';
}

export function rememberStage(store: LocalStore, stage: string): void {
  store.write(LAST_OPENED_KEY, { stage }, isLastOpened, KEEP_OURS);
}

/** The stage to continue with: the first that is not yet won, counting from the one that was last opened. */
export function currentStage(store: LocalStore): Stage {
  const unwon = (stage: Stage): boolean => starsWon(store, stage) === 0;
  const last = store.read(LAST_OPENED_KEY, isLastOpened)?.stage;
  const from = Math.max(
    0,
    STAGES.findIndex(({ id }) => id === last),
  );
  return STAGES.slice(from).find(unwon) ?? STAGES.find(unwon) ?? (STAGES.at(-1) as Stage);
}

export function stageAfter(id: string): Stage | undefined {
  return STAGES[STAGES.findIndex((stage) => stage.id === id) + 1];
}
