// Sending a quest out of the editor, as a link, as a file or as a game.
import { fillTemplate } from '../../bundle/template.ts';
import { TEMPLATE_FILE } from '../../bundle/template-format.ts';
import { writeQuestLink } from '../../game/record.ts';
import { InputError } from '../../quest/input-error.ts';
import { download } from '../../ui/browser/files.ts';
import { linkTo, share } from '../../ui/browser/share.ts';
import { openDialog } from '../../ui/kit/dialog.ts';
import { button, h } from '../../ui/kit/dom.ts';
import { runOrWarn } from '../../ui/kit/notices.ts';
import type { CheckResult } from '../model/check-result.ts';
import { fileNameOf } from '../model/import-export.ts';
import type { ParsedText } from '../model/parsed-text.ts';

/** Runs `send`, but asks the author first if the quest may be unwinnable. */
export function confirmIfUnwinnable(
  verb: string,
  { status, summary }: Pick<CheckResult, 'status' | 'summary'>,
  send: () => void,
): void {
  if (status === 'winnable' || status === 'invalid') {
    send();
    return;
  }
  const confirm = button(`${verb} anyway`, () => {
    dialog.close();
    send();
  });
  const cancel = button('Keep editing', () => dialog.close(), { class: 'primary' });
  const reason = status === 'checking' ? 'The solver has not yet found whether this quest can be won.' : summary;
  const dialog = openDialog(`${verb} it as it is?`, [h('p', {}, reason), h('div', { class: 'row' }, cancel, confirm)]);
}

/** The link holds the whole text, comments included. */
export function shareQuest(parsed: ParsedText, result: CheckResult): void {
  const asFile = {
    advice: 'Send the file instead: it opens under My quests, in the editor.',
    download: (): void => downloadQuest(parsed),
  };
  const send = (): void => runOrWarn(share({ url: linkTo(`#${writeQuestLink(parsed.text)}`), asFile }));
  confirmIfUnwinnable('Share', result, send);
}

export function downloadQuest(parsed: ParsedText): void {
  download(fileNameOf(parsed), parsed.text);
}

/** Saves a quest's or a pack's text as a game in one file. `textFileName` is what the text itself would be saved as. */
export async function downloadAsGame(textFileName: string, text: string): Promise<void> {
  const response = await fetch(TEMPLATE_FILE);
  if (!response.ok) throw new InputError(`This site lacks ${TEMPLATE_FILE}, from which a game is made.`);
  download(textFileName.replace(/\.txt$/, '.html'), fillTemplate(await response.text(), text), 'text/html');
}

export function downloadQuestAsGame(parsed: ParsedText, result: CheckResult): void {
  confirmIfUnwinnable('Download', result, () => runOrWarn(downloadAsGame(fileNameOf(parsed), parsed.text)));
}
