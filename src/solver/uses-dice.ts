import { CHARS, monsterTraits, traitsOf } from '../engine/pieces.ts';
import type { State } from '../engine/state.ts';

const ROLLING_CHARS = CHARS.filter((char) => traitsOf(char).rollsDice);

/** Whether the seed can make any difference from this state on. */
export function usesDice({ areas, monsters }: State): boolean {
  return (
    monsters.some(({ kind }) => monsterTraits(kind).rollsDice) ||
    areas.some((grid) => grid.some((row) => ROLLING_CHARS.some((char) => row.includes(char))))
  );
}
