import type { GameEvent } from './events.ts';
import { gatesOpen, type State } from './state.ts';

/** Adds an event if a move has opened or shut an area's gates. Returns whether they are open now. */
export function noteGates(state: State, area: number, wereOpen: boolean, events: GameEvent[]): boolean {
  const open = gatesOpen(state, area);
  if (open !== wereOpen) events.push({ type: 'gates-moved', area, open });
  return open;
}
