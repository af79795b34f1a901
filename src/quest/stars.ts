import type { Stage } from './campaign.ts';

/** The stars for a win. Undo costs none; a hint caps that try at two. */
export function starsFor(stage: Stage, turns: number, hinted: boolean): 1 | 2 | 3 {
  if (turns <= stage.threeStars && !hinted) return 3;
  return turns <= stage.twoStars ? 2 : 1;
}
