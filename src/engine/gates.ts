import type { GameEvent } from './events.ts';
import { findSquares, type Grid } from './grid.ts';
import { traitsOf } from './pieces.ts';
import type { Square } from './squares.ts';
import { gatesOpen, type State, terrainOf } from './state.ts';

const gatesByTerrain = new WeakMap<Grid, readonly Square[]>();

export function gatesOf(terrain: Grid): readonly Square[] {
  const gates = gatesByTerrain.get(terrain) ?? findSquares(terrain, (char) => traitsOf(char).opensWithPlates);
  gatesByTerrain.set(terrain, gates);
  return gates;
}

/** Adds an event if a move has opened or shut an area's gates. Returns whether they are open now. */
export function noteGates(state: State, area: number, wereOpen: boolean, events: GameEvent[]): boolean {
  const open = gatesOpen(state, area);
  // An area may have plates and no gate.
  if (open !== wereOpen && gatesOf(terrainOf(state, area)).length > 0) events.push({ type: 'gates-moved', area, open });
  return open;
}
