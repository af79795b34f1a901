import { CHARS, type Char, kindOf } from '../engine/pieces.ts';
import type { Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { type State, withChanges } from '../engine/state.ts';
import { canUse } from './shortcuts.ts';

const TELEPORTERS = CHARS.filter((char) => kindOf(char) === 'teleporter');
const WALL: Char = '#';

export function hasTeleporter({ areas }: State): boolean {
  return areas.some((grid) => grid.some((row) => TELEPORTERS.some((char) => row.includes(char))));
}

/** The position with walls for teleporters, where a win needs no lucky landing. Null if that shortcut does not apply. */
export function withTeleportersWalledUp(quest: Quest, position: Position): Position | null {
  if (!canUse('wallUpTeleporters', quest) || !hasTeleporter(position.state)) return null;
  const wallUp = (row: string): string => TELEPORTERS.reduce((rest, char) => rest.replaceAll(char, WALL), row);
  const areas = position.state.areas.map((grid) => grid.map(wallUp));
  return { ...position, state: withChanges(position.state, { areas }) };
}
