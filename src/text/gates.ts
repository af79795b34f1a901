import { gatesOf } from '../engine/gates.ts';
import type { Quest } from '../engine/quest.ts';

/** "the gate opens", or for several moves in one turn "the gates open, then shut again". `open` is how they end. */
export function tellGatesMove(quest: Quest, area: number, open: boolean, moves = 1): string {
  const isOne = gatesOf(quest.areas[area]?.rows ?? []).length === 1;
  const verb = (opens: boolean): string => `${opens ? 'open' : 'shut'}${isOne ? 's' : ''}`;
  const doing = moves % 2 === 1 ? verb(open) : `${verb(!open)}, then ${verb(open)} again`;
  return `the gate${isOne ? '' : 's'} ${doing}`;
}
