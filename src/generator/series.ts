import { generate } from './generate.ts';
import { generateSeries2 } from './series-2/generate.ts';

/** A released series never changes what it makes, so new kinds of quest come as a new series. */
export const GENERATORS = { 1: generate, 2: generateSeries2 } as const;
export type Series = keyof typeof GENERATORS;
export const SERIES = Object.keys(GENERATORS).map(Number) as readonly Series[];
