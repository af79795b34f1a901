import fountain from '../../assets/quests/fountain.txt?raw';
import middleEarth from '../../assets/quests/middle-earth.txt?raw';
import middleEarthOmens from '../../assets/quests/middle-earth-omens.txt?raw';
import type { LoadedQuest } from './load.ts';

/** A quest file that ships with the game. Records name it by id, so its maps and switches never change. */
export interface BuiltIn {
  readonly id: string;
  readonly group: 'classic' | 'road';
  readonly text: string;
}

export const CLASSICS: readonly BuiltIn[] = [
  { id: 'middle-earth', group: 'classic', text: middleEarth },
  { id: 'fountain', group: 'classic', text: fountain },
  { id: 'middle-earth-omens', group: 'classic', text: middleEarthOmens },
];

/** Whether a quest has the original games' menu and numbered squares: the classics, and any that allows their cheats. */
export function playsAsClassic({ id, quest }: LoadedQuest): boolean {
  return quest.cheats || CLASSICS.some((classic) => classic.id === id);
}
