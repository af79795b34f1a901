// The ten boards of a run, from the Shire to Mount Doom.
import type { Quest } from '../../engine/quest.ts';
import type { Generated } from '../build-quest.ts';
import type { WalkFrom } from '../careful-walker.ts';
import { fileSeed } from '../file-seed.ts';
import { buildQuest, type Requirements } from './build-quest.ts';
import { cannotGetStuck, findPar } from './search.ts';

/** Up to this depth, a hero who leaves the Ring alone and can stay uncaught can always still win. */
export const FORGIVING_DEPTH = 4;
/** The turns that one use of the Ring must save, on every board but the last. */
export const RING_SAVES = 2;

// biome-ignore format: one recipe to a line
export const BOARDS: readonly Requirements[] = [
  { look: 'shire', par: [8, 10], detour: 3, recipes: [
    { size: [6, 6], near: 'W' },
    { size: [7, 6], gaps: '..', far: 'W' },
  ] },
  { look: 'shire', par: [11, 13], detour: 4, recipes: [
    { size: [7, 7], gaps: '..', far: 'W' },
    { size: [5, 6], exit: 'd', near: 'kW' },
  ] },
  { look: 'shire', par: [14, 15], detour: 5, recipes: [
    { size: [6, 6], exit: 'd', near: 'kW' },
    { size: [7, 7], gaps: '', near: 'X', far: 'XW' },
  ] },
  { look: 'moor', par: [16, 17], detour: 6, recipes: [
    { size: [7, 7], gaps: '..', exit: 'd', near: 'k', far: 'W' },
    { size: [7, 7], gaps: '.', near: 'X', far: 'XW' },
  ] },
  { look: 'moor', par: [18, 19], detour: 7, recipes: [
    { size: [7, 7], gaps: '..', far: 'WW' },
    { size: [7, 7], gaps: '..', far: 'WR' },
    { feature: 'pits', size: [7, 7], gaps: 'v', far: 'WW' },
  ] },
  { look: 'mines', par: [20, 21], detour: 8, recipes: [
    { feature: 'gates', size: [7, 7], gaps: 'g', near: 'pW' },
    { feature: 'gates', size: [6, 7], exit: 'g', near: 'pW' },
  ] },
  { look: 'mines', par: [22, 23], detour: 9, recipes: [
    { feature: 'boulders', size: [5, 6], exit: 'g', near: 'poW' },
  ] },
  { look: 'mordor', par: [24, 25], detour: 10, recipes: [
    { feature: 'pits', size: [7, 7], gaps: 'v', far: 'WW' },
    { feature: 'pits', size: [7, 7], gaps: 'v', near: 'XX', far: 'WW' },
  ] },
  { look: 'mordor', par: [26, 28], detour: 11, recipes: [
    { size: [7, 7], gaps: '..', exit: 'd', near: 'k', far: 'WR' },
    { size: [7, 7], gaps: '..', exit: 'd', near: 'k', far: 'WW' },
    { feature: 'gates', size: [7, 7], gaps: 'g', near: 'pW', far: 'W' },
  ] },
  { look: 'mordor', par: [29, 34], detour: 12, recipes: [
    { feature: 'gollum', size: [7, 6], gaps: '', near: 'W', far: 'G', doom: true },
  ] },
];

export const RUN_DEPTH = BOARDS.length;

function ringHelps(quest: Quest, par: number, walkFrom: WalkFrom): boolean {
  return Number.isFinite(findPar({ ...quest, ring: 1 }, walkFrom, par - RING_SAVES));
}

export function requirementsAt(depth: number): Requirements {
  const board = BOARDS[depth - 1];
  if (!board) throw new RangeError(`A run's depth is a whole number from 1 to ${RUN_DEPTH}, not ${depth}.`);
  const accepts = (quest: Quest, par: number, walkFrom: WalkFrom): boolean =>
    (depth > FORGIVING_DEPTH || cannotGetStuck(quest)) && (depth === RUN_DEPTH || ringHelps(quest, par, walkFrom));
  return { ...board, accepts };
}

/** A run's board, with `ring: 0`, and its par without the Ring. The same seed and depth always give the same one. */
export function runBoard(seed: string, depth: number, onProgress?: (fraction: number) => void): Generated {
  return buildQuest(`run-${fileSeed(seed)}-${depth}`, requirementsAt(depth), onProgress);
}
