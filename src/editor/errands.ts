// Where a quest goes from the editor: into play, into a replay, into a link or into a file.
import type { Offer } from '../app/adventure.ts';
import type { App } from '../app/app.ts';
import type { Quest } from '../engine/quest.ts';
import { Game } from '../game/game.ts';
import { writeQuestLink } from '../game/record.ts';
import { openDialog } from '../page/dialog.ts';
import { button, download, h } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { linkTo, share } from '../page/share.ts';
import { CUSTOM } from '../quest/load.ts';
import type { Verdict } from '../solver/verdict.ts';
import { gameNameOf } from '../storage/drafts.ts';
import type { Report } from './report.ts';
import type { Source } from './source.ts';

const LONGEST_FILE_NAME = 60;

export function watchSolution({ outings, playback }: App, quest: Quest, { seed, actions }: Verdict, back: Offer): void {
  const game = new Game({ id: CUSTOM, quest }, seed);
  for (const action of actions ?? []) game.act(action);
  outings.watch(game, 0, back);
  playback.play();
}

export function playDraft({ outings }: App, id: string, quest: Quest, back: Offer): void {
  attempt(outings.play(gameNameOf(id, quest), async () => ({ id: CUSTOM, quest }), { back }));
}

/** The link carries the text itself, comments and all. A quest that may be unwinnable is sent only on purpose. */
export function shareQuest({ text }: Source, { standing, summary }: Report): void {
  const send = (): void => attempt(share(linkTo(`#${writeQuestLink(text)}`)));
  if (standing !== 'unwinnable' && standing !== 'checking') {
    send();
    return;
  }
  const anyway = button('Share anyway', () => {
    dialog.close();
    send();
  });
  const stay = button('Keep editing', () => dialog.close(), { class: 'primary' });
  const why = standing === 'checking' ? 'The solver has not yet found whether this quest can be won.' : summary;
  const dialog = openDialog('Share it as it is?', [h('p', {}, why), h('div', { class: 'row' }, stay, anyway)]);
}

export function downloadQuest({ text, layout }: Source): void {
  const title = (layout.settings.title?.value ?? '').slice(0, LONGEST_FILE_NAME).toLowerCase();
  download(`${title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'quest'}.txt`, text);
}
