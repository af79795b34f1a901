import { findSquares } from '../engine/grid.ts';
import { traitsOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';

/** "the gate opens" or "the gates shut". Empty in an area that has plates but no gate. */
export function tellGatesMove(quest: Quest, area: number, open: boolean): string {
  const gates = findSquares(quest.areas[area]?.rows ?? [], (char) => traitsOf(char).opensWithPlates).length;
  const verb = open ? 'open' : 'shut';
  return gates === 0 ? '' : gates === 1 ? `the gate ${verb}s` : `the gates ${verb}`;
}
