import type { Quest } from '../../engine/quest.ts';
import type { Random } from '../random.ts';
import { rowsOf } from './piece-checks.ts';
import { FEATURE_CHARS, type Feature } from './recipes.ts';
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

type Subject = keyof typeof TITLE_WORDS;

const OTHER_SUBJECTS = ['riders', 'gates', 'pits'] as const;

/** A piece's rule, and never what to do with it. */
function ruleOf(subject: Subject, { ring }: Quest, map: string): string {
  const isOne = (char: string): boolean => map.indexOf(char) === map.lastIndexOf(char);
  switch (subject) {
    case 'ring':
      return 'You may put on the Ring once. While you wear it, a warg cannot catch you, and makes for where it last saw you.';
    case 'riders':
      return ring > 0
        ? 'You may put on the Ring once. The Black Rider moves only while you wear it, and hunts you.'
        : 'The Black Rider moves only while you wear the Ring, and hunts you.';
    case 'gates':
      return `The gate is open only while there is weight on ${isOne('p') ? 'the plate' : 'both plates'}.`;
    case 'pits':
      return 'You cannot cross a pit until something has fallen into it.';
    case 'boulders':
      return 'You can push a boulder, but never pull it.';
    case 'gollum':
      return 'Gollum copies your steps, with east and west swapped.';
    case 'wargs':
      return `${isOne('W') ? 'A warg has' : 'Wargs have'} your scent.`;
  }
}

/** The featured rule, with one more that the map needs, or else with the scene. */
function introOf(subject: Subject, quest: Quest, map: string, { scene }: Scenery): string {
  const rule = ruleOf(subject, quest, map);
  if (map.includes('D')) return `${rule} If he steps on Mount Doom, you win.`;
  const other = OTHER_SUBJECTS.find((each) => each !== subject && map.includes(FEATURE_CHARS[each]));
  return other ? `${rule} ${ruleOf(other, quest, map)}` : `${scene} ${rule}`;
}

/** Names a quest after its featured piece and its scenery, and introduces it. */
export function withWording(quest: Quest, subject: Subject, scenery: Scenery, random: Random): Quest {
  const map = rowsOf(quest).join('');
  const title = `${random.among(TITLE_WORDS[subject])} ${random.among(scenery.nouns)}`;
  return {
    ...quest,
    title,
    intro: `${introOf(subject, quest, map, scenery)} No diagonal steps.`,
    won: map.includes('D') ? 'Gollum has gone into the fire.' : `You are safely through ${title}.`,
    areas: quest.areas.map((area) => ({ ...area, name: title })),
  };
}
