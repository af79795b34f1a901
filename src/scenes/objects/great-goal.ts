import type { GoalChar } from '../../engine/pieces.ts';

/** Mount Doom and the fountain end a quest, and are celebrated. The way onward only ends a stage. */
export function isGreatGoal(goal: GoalChar): boolean {
  return goal !== '>';
}
