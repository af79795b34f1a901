import type { Quest } from '../../engine/quest.ts';
import type { Random } from '../random.ts';
import { rowsOf } from './piece-checks.ts';
import type { Feature } from './recipes.ts';
import type { Scenery } from './sceneries.ts';

// biome-ignore format: lists of words
const TITLE_WORDS: Readonly<Record<Feature | 'wargs', readonly string[]>> = {
  ring: ['Unseen', 'Whisper', 'Shadow', 'Twilight', 'Golden', 'Fading'],
  riders: ['Sentinel', 'Hoofbeat', 'Hooded', 'Vigil', 'Silent', 'Midnight'],
  gates: ['Latch', 'Warden', 'Barred', 'Hinge', 'Toll', 'Rusty'],
  pits: ['Hollow', 'Sunken', 'Broken', 'Yawning', 'Delver', 'Crumbling'],
  boulders: ['Millstone', 'Quarry', 'Mason', 'Cairn', 'Flint', 'Troll'],
  gollum: ['Mirror', 'Echo', 'Riddle', 'Fishbone', 'Creeping', 'Hungry'],
  wargs: ['Howling', 'Wolf', 'Fang', 'Lonely', 'Grey', 'Bitter'],
};

/** The rule of the featured piece, and never what to do with it. No recipe gives more than one use of the Ring. */
function ruleOf(feature: Feature | 'wargs', map: string): string {
  const isOne = (char: string): boolean => map.indexOf(char) === map.lastIndexOf(char);
  switch (feature) {
    case 'ring':
      return 'You may put on the Ring once. While it is on, a warg cannot catch you, and makes for where it last saw you.';
    case 'riders':
      return 'You may put on the Ring once. A Black Rider moves only while it is on, and then hunts you.';
    case 'gates':
      return `The gate is open only while there is weight on ${isOne('p') ? 'the plate' : 'every plate'}.`;
    case 'pits':
      return 'You cannot cross a pit until something has fallen into it.';
    case 'boulders':
      return 'You can push a boulder, but never pull it.';
    case 'gollum':
      return `Gollum copies your steps, with east and west swapped.${map.includes('D') ? ' If he steps on Mount Doom, you win.' : ''}`;
    case 'wargs':
      return `${isOne('W') ? 'A warg has' : 'Wargs have'} your scent.`;
  }
}

/** Names a quest after its featured piece and its scenery, and introduces it. */
export function withWording(quest: Quest, feature: Feature | 'wargs', scenery: Scenery, random: Random): Quest {
  const map = rowsOf(quest).join('');
  const title = `${random.among(TITLE_WORDS[feature])} ${random.among(scenery.nouns)}`;
  return {
    ...quest,
    title,
    intro: `${scenery.scene} ${ruleOf(feature, map)} There are no diagonal steps.`,
    won: map.includes('D')
      ? 'Gollum has gone into the fire, and the road is at an end.'
      : `You are safely through ${title}.`,
    areas: quest.areas.map((area) => ({ ...area, name: title })),
  };
}
