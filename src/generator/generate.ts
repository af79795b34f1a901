import { buildQuest, type Generated, type Requirements } from './build-quest.ts';
import { fileSeed } from './file-seed.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const REQUIREMENTS: Readonly<Record<Difficulty, Requirements>> = {
  easy: { side: 9, wargs: 1, par: [8, 13], detour: 2, beatsWalker: false },
  normal: { side: 9, wargs: 2, par: [13, 19], detour: 5, beatsWalker: true },
  hard: { side: 10, wargs: 2, par: [20, 36], detour: 10, beatsWalker: true },
};

/** A quest of series 1, proved winnable under its own seed. The same seed and difficulty always give the same one. */
export function generate(seed: string, difficulty: Difficulty, onProgress?: (fraction: number) => void): Generated {
  return buildQuest(fileSeed(seed), REQUIREMENTS[difficulty], onProgress);
}
