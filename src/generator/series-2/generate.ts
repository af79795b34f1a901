import type { Generated } from '../build-quest.ts';
import { fileSeed } from '../file-seed.ts';
import type { Difficulty } from '../generate.ts';
import { Random } from '../random.ts';
import { buildQuest, type Requirements } from './build-quest.ts';
import { FEATURES, type Feature, RECIPES } from './recipes.ts';

export const LENGTHS: Readonly<Record<Difficulty, Pick<Requirements, 'par' | 'detour'>>> = {
  easy: { par: [8, 13], detour: 3 },
  normal: { par: [14, 19], detour: 6 },
  hard: { par: [20, 32], detour: 9 },
};

/** Picked apart from the map, so that a piece whose puzzles are slow to find turns up as often as any other. */
export function featureOf(seed: string, difficulty: Difficulty): Feature {
  return new Random(`feature ${difficulty} ${fileSeed(seed)}`).among(FEATURES);
}

/** A quest that rolls no dice and needs its featured piece. The same seed and difficulty always give the same one. */
export function generateSeries2(
  seed: string,
  difficulty: Difficulty,
  onProgress?: (fraction: number) => void,
): Generated {
  const featured = featureOf(seed, difficulty);
  const recipes = RECIPES[difficulty].filter(({ feature }) => feature === featured);
  return buildQuest(fileSeed(seed), { ...LENGTHS[difficulty], recipes }, onProgress);
}
