import { charAt } from '../engine/grid.ts';
import { type Char, isGoal, MONSTER_KINDS, monsterTraits, PIECES, traitsOf } from '../engine/pieces.ts';
import { findPlaces } from '../engine/places.ts';
import type { Quest } from '../engine/quest.ts';
import type { State } from '../engine/state.ts';
import { areaPhrase, capital, theMonster } from './names.ts';

/** Such as "Stand beside the fountain, in the dungeon." An area is named only if the hero's own has no goal. */
export function tellGoal(quest: Quest, { hero, monsters }: State): string {
  const all = findPlaces(quest, isGoal);
  const nearest = all.some(({ area }) => area === hero.area) ? hero.area : (all[0]?.area ?? 0);
  const { name, rows = [] } = quest.areas[nearest] ?? {};
  const chars = new Set(all.filter(({ area }) => area === nearest).map((at) => charAt(rows, at) as Char));
  const ways = [...chars].map(
    (char) => `${traitsOf(char).wins === 'on' ? 'reach' : 'stand beside'} ${PIECES[char].phrase}`,
  );
  for (const kind of MONSTER_KINDS) {
    const { winsAt } = monsterTraits(kind);
    const isThere = monsters.some((monster) => monster.kind === kind && monster.area === nearest);
    if (winsAt && isThere && chars.has(winsAt))
      ways.push(`steer ${theMonster(kind)} onto ${chars.size === 1 ? 'it' : PIECES[winsAt].phrase}`);
  }
  return `${capital(ways.join(', or '))}${nearest === hero.area ? '' : `, in ${areaPhrase(name ?? '')}`}.`;
}
