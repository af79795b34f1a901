// The player's progress on the Long Road. Loaded on demand, with the stages.
import { STAGES, type Stage, starsFor } from '../quest/road.ts';
import { bestTurns, resultOf } from '../storage/results.ts';
import { SaveSlot } from '../storage/saves.ts';
import type { Shelf } from '../storage/shelf.ts';

/** Worked out from the results each time, so that they are stored only once. */
export function starsWon(shelf: Shelf, stage: Stage): number {
  const result = resultOf(shelf, stage.id);
  const best = bestTurns(result);
  if (best === null) return 0;
  return Math.max(starsFor(stage, best, true), result.unhinted === null ? 0 : starsFor(stage, result.unhinted, false));
}

/** Where the journey stands: the furthest stage that was begun and not won, else the first unwon one past it. */
export function nextStage(shelf: Shelf): Stage {
  const unwon = (stage: Stage): boolean => starsWon(shelf, stage) === 0;
  const furthest = STAGES.findLastIndex(
    (stage) => !unwon(stage) || shelf.get(SaveSlot.for(shelf, stage.id).key) !== null,
  );
  return STAGES.slice(Math.max(0, furthest)).find(unwon) ?? STAGES.find(unwon) ?? (STAGES.at(-1) as Stage);
}

export function stageAfter(id: string): Stage | undefined {
  return STAGES[STAGES.findIndex((stage) => stage.id === id) + 1];
}
