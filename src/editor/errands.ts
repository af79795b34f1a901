// Where a quest goes from the editor: into play, into a replay, into a link or into a file.

import type { Quest } from '../engine/quest.ts';
import { Game } from '../game/game.ts';
import { writeQuestLink } from '../game/record.ts';
import { CUSTOM } from '../quest/load.ts';
import type { App } from '../session/app.ts';
import type { Offer } from '../session/session.ts';
import type { Verdict } from '../solver/verdict.ts';
import { gameNameOf } from '../storage/drafts.ts';
import { linkTo, share } from '../ui/browser/share.ts';
import { openDialog } from '../ui/kit/dialog.ts';
import { button, download, h } from '../ui/kit/dom.ts';
import { runOrWarn } from '../ui/kit/notices.ts';
import type { Report } from './report.ts';
import type { Source } from './source.ts';

const LONGEST_FILE_NAME = 60;

export function watchSolution({ starter, playback }: App, quest: Quest, { seed, actions }: Verdict, back: Offer): void {
  const game = new Game({ id: CUSTOM, quest }, seed);
  for (const action of actions ?? []) game.act(action);
  starter.watch(game, 0, back);
  playback.play();
}

export function playDraft({ starter }: App, id: string, quest: Quest, back: Offer): void {
  runOrWarn(starter.play(gameNameOf(id, quest), async () => ({ id: CUSTOM, quest }), { back }));
}

/** The link carries the text itself, comments and all. A quest that may be unwinnable is sent only on purpose. */
export function shareQuest({ text }: Source, { standing, summary }: Report): void {
  const send = (): void => runOrWarn(share(linkTo(`#${writeQuestLink(text)}`)));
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
