import { charAt } from '../engine/grid.ts';
import { type Char, isGoal, PIECES, traitsOf } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import { areaPhrase, capital } from './names.ts';

/** Such as "Stand beside the fountain, in the dungeon." An area is named only if the hero's own has no goal. */
export function tellGoal(quest: Quest, heroArea: number): string {
  const all = findPlaces(quest, isGoal);
  const nearest = all.some(({ area }) => area === heroArea) ? heroArea : (all[0]?.area ?? 0);
  const { name, rows = [] } = quest.areas[nearest] ?? {};
  const chars = new Set(all.filter(({ area }) => area === nearest).map((at) => charAt(rows, at) as Char));
  const ways = [...chars].map(
    (char) => `${traitsOf(char).wins === 'on' ? 'reach' : 'stand beside'} ${PIECES[char].phrase}`,
  );
  return `${capital(ways.join(', or '))}${nearest === heroArea ? '' : `, in ${areaPhrase(name ?? '')}`}.`;
}
