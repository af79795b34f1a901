// The player's progress on the Long Road. Loaded on demand, with the stages.
import { STAGES, type Stage, starsFor } from '../quest/road.ts';
import { bestTurns, resultOf } from '../storage/results.ts';
import type { Shelf } from '../storage/shelf.ts';

/** Worked out from the results each time, so that they are stored only once. */
export function starsWon(shelf: Shelf, stage: Stage): number {
  const result = resultOf(shelf, stage.id);
  const best = bestTurns(result);
  if (best === null) return 0;
  return Math.max(starsFor(stage, best, true), result.unhinted === null ? 0 : starsFor(stage, result.unhinted, false));
}

const WHERE = 'road';

function isWhere(item: Record<string, unknown>): item is Record<string, unknown> & { stage: string } {
  return typeof item.stage === 'string';
}

export function noteStage(shelf: Shelf, stage: string): void {
  shelf.write(WHERE, { stage }, isWhere);
}

/** Where the journey stands: the first stage not yet won, from the one that was last opened. */
export function nextStage(shelf: Shelf): Stage {
  const unwon = (stage: Stage): boolean => starsWon(shelf, stage) === 0;
  const last = shelf.read(WHERE, isWhere)?.stage;
  const from = Math.max(
    0,
    STAGES.findIndex(({ id }) => id === last),
  );
  return STAGES.slice(from).find(unwon) ?? STAGES.find(unwon) ?? (STAGES.at(-1) as Stage);
}

export function stageAfter(id: string): Stage | undefined {
  return STAGES[STAGES.findIndex((stage) => stage.id === id) + 1];
}
