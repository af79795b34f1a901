import type { BuiltIn } from './classics.ts';

export const STAGES: readonly BuiltIn[] = [];
