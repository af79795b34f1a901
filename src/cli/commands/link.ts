import { writeQuestLink } from '../../game/record.ts';
import { quote } from '../../quest/safe-text.ts';
import { openQuestOrPack } from '../operands.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

/** Where `serve` puts the game. */
const LOCAL_SITE = 'http://127.0.0.1:8080/';

/** The game's own address, without what a link copied from the browser may have after it. */
function pageAt(site: string): string {
  if (!/^https?:\/\//i.test(site) || !URL.canParse(site)) {
    throw new UsageError(`--site cannot be ${quote(site)}. Use the game's address, such as https://example.org/ring/`);
  }
  return new URL(site).href.replace(/[?#].*/, '');
}

export const link: Subcommand = {
  usage: 'FILE [--site URL]',
  summary: 'Prints the share link of a quest or a pack.',
  details: ['The link holds the whole file, so nothing is uploaded. FILE may also be a built-in id, a link, or -.'],
  options: ['site'],
  operands: [1, 1],
  async run(terminal, [file = ''], { site = LOCAL_SITE }): Promise<void> {
    const page = pageAt(site);
    terminal.print(`${page}#${writeQuestLink(await openQuestOrPack(file, terminal))}`);
  },
};
