import type { Quest } from '../engine/quest.ts';
import type { Landscape } from './landscapes.ts';
import type { Random } from './random.ts';

// biome-ignore format: a list of words
const TITLE_WORDS = [
  'Adder', 'Badger', 'Bitter', 'Crooked', 'Crow', 'Echo', 'Ember', 'Far', 'Grey', 'Hollow', 'Howling', 'Hunger',
  'Lantern', 'Lonely', 'Midnight', 'Mist', 'Moth', 'Owl', 'Pedlar', 'Raven', 'Shadow', 'Silent', 'Thorn', 'Tinker',
  'Whisper', 'Windy', 'Winter', 'Wolf',
];

function monsterSentence(map: string): string {
  const wargs = map.split('W').length - 1;
  const hunt = wargs === 1 ? 'A warg has your scent' : 'Wargs have your scent';
  if (map.includes('N')) return `${hunt}, and a Nazgûl is overhead.`;
  return map.includes('O') ? `${hunt}, and an orc is on the prowl.` : `${hunt}.`;
}

/** Names a quest after its landscape, and introduces it by what is really on its map. */
export function withWording(quest: Quest, { nouns, scene }: Landscape, random: Random): Quest {
  const title = `${random.among(TITLE_WORDS)} ${random.among(nouns)}`;
  return {
    ...quest,
    title,
    intro: `${scene} ${monsterSentence(quest.areas.flatMap(({ rows }) => rows).join(''))}`,
    won: `You are safely through ${title}, and the howling fades behind you.`,
    areas: quest.areas.map((area) => ({ ...area, name: title })),
  };
}
