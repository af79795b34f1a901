import type { Quest } from '../engine/quest.ts';
import { writePassages } from './passages.ts';

/** The quest as a clean quest file, which reads back as the same quest. */
export function writeQuest(quest: Quest): string {
  const lines: string[] = [];
  for (const name of ['title', 'intro', 'won', 'quit'] as const) if (quest[name]) lines.push(`${name}: ${quest[name]}`);
  lines.push(`moves: ${quest.moves}`);
  for (const name of ['wait', 'omens', 'cheats'] as const) if (quest[name]) lines.push(`${name}: yes`);
  if (quest.ring > 0) lines.push(`ring: ${quest.ring}`);
  if (quest.seed !== null) lines.push(`seed: ${quest.seed}`);
  if (quest.passages) lines.push(`passages: ${writePassages(quest.passages)}`);
  for (const { name, look, rows } of quest.areas)
    lines.push('', `[${name}]`, ...(look ? [`look: ${look}`] : []), ...rows);
  return `${lines.join('\n')}\n`;
}
