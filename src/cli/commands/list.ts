import { CHAPTERS } from '../../quest/chapters.ts';
import { builtIns } from '../../quest/load.ts';
import { mustRead } from '../../quest/read.ts';
import { titleOf } from '../../text/names.ts';
import type { Subcommand } from '../subcommand.ts';

export const list: Subcommand = {
  usage: '[--json]',
  summary: 'Lists the built-in quests, in playing order.',
  options: ['json'],
  operands: [0, 0],
  async run(terminal, _, { json }): Promise<void> {
    const quests = (await builtIns()).map((builtIn) => {
      const { id, group, text } = builtIn;
      const place = 'chapter' in builtIn && {
        chapter: CHAPTERS[builtIn.chapter]?.name,
        path: builtIn.number === null ? 'side' : 'main',
      };
      return { id, title: titleOf(mustRead(text)), group, ...place };
    });
    const width = Math.max(...quests.map(({ id }) => id.length));
    if (json) terminal.json(quests);
    else terminal.print(...quests.map(({ id, title, group }) => `${id.padEnd(width)}  ${group.padEnd(7)}  ${title}`));
  },
};
