import { CHARS, monsterTraits, traitsOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { State } from '../engine/state.ts';

const ROLLING_CHARS = CHARS.filter((char) => traitsOf(char).rollsDice);

/** Whether the seed can make any difference from this state on. */
export function usesDice({ areas, monsters }: State): boolean {
  return (
    monsters.some(({ kind }) => monsterTraits(kind).rollsDice) ||
    areas.some((grid) => grid.some((row) => ROLLING_CHARS.some((char) => row.includes(char))))
  );
}

export function rollsDice(quest: Quest): boolean {
  return usesDice(setUp(quest, () => 0));
}

/** Whether the quest rolls dice and leaves their seed open. */
export function variesWithSeed(quest: Quest): boolean {
  return quest.seed === null && rollsDice(quest);
}
